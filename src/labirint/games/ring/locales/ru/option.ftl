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
option-points-to-win-title = Очков для победы (0 — без очков)
option-points-to-win = { $value ->
    [0] Очков нет: побеждает настоящее кольцо в Ородруине
   *[other] Побеждает тот, кто первым наберёт { $value }: фальшивое кольцо в любом вулкане даёт 1 очко, настоящее в Ородруине — 3. Кольца возвращаются
}
option-round-limit-title = Предел раундов (0 — без предела)
option-round-limit = { $value ->
    [0] Число раундов не ограничено
   *[other] После раунда { $value } игра кончается, и побеждает тот, у кого больше очков
}
option-landing-title = Куда переносит игрока
option-landing = { $value ->
    [home] После гибели или броска вы снова там, откуда начали, и ваша карта не пропадает
   *[anywhere] После гибели или броска вас переносит на случайную клетку
}
option-keen-sight-title = Зоркость
option-keen-sight = { $value ->
    [true] Вам говорят, в какой стороне кто-то виден и в какой блестит кольцо
   *[false] Вам говорят только, что кто-то виден
}
option-chronicle-title = Летопись
option-chronicle = { $value ->
    [true] Все узнают, кто нашёл кольцо, погиб или получил очки
   *[false] О чужих приключениях не сообщают
}
