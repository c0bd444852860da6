level-unknown = Уровня «{ $level }» нет. Выберите один из этих: { $known }.
level-no-question = Здесь нет вопроса, на который нужно ответить.
level-no-such-choice = Ответа «{ $choice }» нет. Выберите один из этих: { $known }.
level-answered = Вы уже ответили, и засчитан первый ответ.
