name-game-terra = Терра
name-hospital = больница
name-armory = арсенал
name-delta = дельта
name-gem = клад
name-gem-true = настоящий клад
name-gem-false = ложный клад
name-bullet = патрон
name-grenade = граната
name-terra-wound = ранение
name-terra-treasures = { $count ->
    [1] клад
    [one] { $count } клад
    [few] { $count } клада
   *[many] { $count } кладов
}
name-terra-bullets = { $count ->
    [one] { $count } патрон
    [few] { $count } патрона
   *[many] { $count } патронов
}
name-terra-grenades = { $count ->
    [one] { $count } граната
    [few] { $count } гранаты
   *[many] { $count } гранат
}
name-pit1 = яма 1
name-pit2 = яма 2
name-pit3 = яма 3
name-pit4 = яма 4
name-pit5 = яма 5
name-pit6 = яма 6
name-pit7 = яма 7
name-pit8 = яма 8
name-pit9 = яма 9
