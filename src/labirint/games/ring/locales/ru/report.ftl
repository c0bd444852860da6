report-shot = Вы выстрелили { report-way }.
report-blow = Вы ударили топором { report-way }.
report-shot-and-blow = Вы выстрелили { $shot } и ударили топором { $blow }.
report-throw = Вы бросили кольцо в вулкан.
report-killed-player = Вы убили игрока { $name }.
report-killed = Вы убили { $who ->
    [bear] медведя
    [nazgul] назгула
    [gollum] Голлума
   *[cow] корову
}.
report-passed = Вы прошли { report-way }.
report-volcano = Вы прошли { report-way } и стоите на вулкане.
report-found = Вы нашли { $things }.
report-dropped = Вы положили { $things }.
report-ring-destroyed = Оно было фальшивым и сгорело. Вас перенесло в другое место.
report-died = Вы погибли и очнулись в другом месте, с одним только луком.
report-died-at-the-end = Вы погибли.
report-won = Кольцо настоящее, и это Ородруин. Вы победили!
report-idle = Вы стояли на месте.
report-sees-someone = Вы кого-то видите.
report-sees-nobody = Никого не видно.
report-beast-near = Зверь близко.
report-game-over = Игра окончена. Побеждает { $winner }.
report-game-over-nobody = Игра окончена, победителя нет.
report-kit = Вы несёте { $things }.
report-kit-bow = лук
report-killer = { $by ->
    [bear] медведя
    [nazgul] назгула
    [gollum] Голлума
    [cow] коровы
   *[player] игрока { $killer }
}
report-death = { $name } погибает в клетке { $at }: { $cause ->
    [arrow] от стрелы { report-killer }.
    [own_arrow] от собственной стрелы, облетевшей лабиринт.
    [axe] от топора { report-killer }.
    [trampled] под лапами { report-killer }.
    [caught] от нападения { report-killer }.
    [walked_into] наткнувшись на { report-killer }.
   *[true_ring] бросив настоящее кольцо не в тот вулкан.
}
report-points = { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
report-scored = Вы получаете { $points }, всего у вас { $total }.
report-scored-true = Кольцо настоящее, и это Ородруин! Вы получаете { $points }, всего у вас { $total }.
report-won-for-points = Вы победили!
report-ring-destroyed-for-points = Оно расплавилось, а вас перенесло в другое место.
report-ring-destroyed-before-home = Оно расплавилось.
report-died-before-home = Вы погибли, и у вас остался только лук.
report-home = Вы снова дома — там, откуда начали.
report-seen-side = { $way ->
    [N] на севере
    [E] на востоке
    [S] на юге
   *[W] на западе
}
report-sees-ring-there = Кольцо блестит { $sides }.
report-sees-someone-there = Вы видите кого-то { $sides }.
report-sees-someone-here = Вы видите кого-то прямо в своей клетке.
