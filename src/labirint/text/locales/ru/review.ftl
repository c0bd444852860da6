review-detour = Вы сделали { $walked ->
    [one] { $walked } шаг
    [few] { $walked } шага
   *[many] { $walked } шагов
} по знакомым местам{ $needed ->
    [0] {" "}и вернулись туда же.
   *[other] , а по вашей карте хватило бы { $needed }.
}
review-known-wall = Вы потеряли ход у стены, которая уже была на вашей карте.
review-verdict = { $wasted ->
    [0] Вы не потеряли ни хода на лишний крюк или знакомую стену.
   *[other] Ваша собственная карта могла сберечь вам ходы: { $wasted } из { $turns }.
}
review-too-early = Разбор появится, когда вы закончите.
review-too-long = Эта игра слишком длинна для разбора: ходов в ней больше, чем { $limit }.
review-title = Разбор
review-at-step = Шаг { $at }
review-at-round = Раунд { $at }
review-moments = { $count ->
    [one] Самый дорогой промах
   *[other] Самые дорогие промахи: { $count }
}
