report-terra-way = { $way ->
    [N] на север
    [E] на восток
    [S] на юг
   *[W] на запад
}
report-terra-do-move = идёт { report-terra-way }
report-terra-do-onward = движется дальше
report-terra-do-shoot = стреляет { report-terra-way }
report-terra-do-grenade = бросает гранату { report-terra-way }
report-terra-do-wait = пропускает ход
report-terra-do-start = начинает с тайной клетки
report-terra-entered = { $on ->
    [hospital] больница
    [armory] арсенал
    [pit] яма, переносит в следующую
    [river] река
    [delta] дельта
   *[land] суша
}
report-terra-wall = стена
report-terra-outer-wall = внешняя стена
report-terra-carried = { $to ->
    [delta] сносит в дельту
   *[river] сносит по течению
}
report-terra-healed = рана вылечена
report-terra-found = на земле { $things }
report-terra-scream = крик
report-terra-silence = тишина
report-terra-blast = взрыв
report-terra-failed = { $why ->
    [no_bullets] но патронов нет
    [no_grenades] но гранат нет
    [forbidden] но здесь стрелять нельзя
   *[nowhere] но здесь нет ни ямы, ни реки
}
report-terra-outside = выход наружу
report-terra-ashes = и клад рассыпается в прах
report-terra-won = с настоящим кладом
report-terra-carries = несёт клад.
report-terra-lost = не возвращается в лабиринт и выбывает
report-terra-resigned = выходит из игры
report-terra-killed = { $name } погибает от выстрела.
report-terra-wounded = { $name } получает ранение.
report-terra-game-over = Игра окончена. Побеждает { $winner }.
report-terra-drawn = Игра окончена, победителя нет.
