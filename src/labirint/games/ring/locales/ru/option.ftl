option-arrows-title = Стрел на старте
option-arrows = { $value ->
    [0] Игроки начинают без стрел
    [one] У игрока на старте { $value } стрела
    [few] У игрока на старте { $value } стрелы
   *[many] У игрока на старте { $value } стрел
}
option-nazgul-pace-title = Раундов на ход назгула
option-nazgul-pace = { $value ->
    [1] Назгулы ходят каждый раунд
    [one] Назгулы ходят раз в { $value } раунд
    [few] Назгулы ходят раз в { $value } раунда
   *[many] Назгулы ходят раз в { $value } раундов
}
option-gollum-pace-title = Раундов на ход Голлума
option-gollum-pace = { $value ->
    [1] Голлум ходит каждый раунд
    [one] Голлум ходит раз в { $value } раунд
    [few] Голлум ходит раз в { $value } раунда
   *[many] Голлум ходит раз в { $value } раундов
}
option-gollum-hunts-title = За кем охотится Голлум
option-gollum-hunts = { $value ->
    [bearers] Голлум охотится только за игроками с кольцом
   *[anyone] Голлум охотится за всеми
}
option-compass-on-landing-title = Компас после переноса
option-compass-on-landing = { $value ->
    [random] После переноса компас меняется
   *[keep] После переноса компас остаётся прежним
}
option-bear-can-end-title = Медведь может закончить игру
option-bear-can-end = { $value ->
    [true] Медведь может уничтожить настоящее кольцо, и тогда не побеждает никто
   *[false] Медведь не может уничтожить настоящее кольцо
}
