level-unknown = Уровня «{ $level }» нет. Выберите один из этих: { $known }.
