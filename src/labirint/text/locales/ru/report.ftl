report-way = { $way ->
    [N] на север
    [E] на восток
    [S] на юг
    [W] на запад
    [NE] на северо-восток
    [SE] на юго-восток
    [SW] на юго-запад
   *[NW] на северо-запад
}
report-side = { $way ->
    [N] север
    [E] восток
    [S] юг
   *[W] запад
}
report-round = Раунд { $round }.
report-rounds = Раунды { $first }–{ $last }, каждый раз:
report-times = { $count ->
    [few] { $count } раза подряд:
   *[many] { $count } раз подряд:
}
report-stopped = { $on ->
    [wall] Программа остановлена из-за стены.
    [find] Программа остановлена из-за находки.
    [volcano] Программа остановлена из-за вулкана.
    [sight] Программа остановлена: кто-то показался.
    [beast] Программа остановлена из-за зверя.
   *[other] Остаток программы отменён.
}
report-wall = { $way ->
    [N] На севере
    [E] На востоке
    [S] На юге
   *[W] На западе
} стена.

## «Кольцо».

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

## «Сокровища».

report-start = Вы стоите у входа.
report-arrived = Вы прошли { report-way }{ $on ->
    [entrance] {" "}и вернулись ко входу.
    [exit] {" "}и нашли выход!
    [room] {" "}и попали в комнату сокровищ!
    [chest] {" "}и нашли сундук.
    [pit] {" "}и упали в яму.
    [stakes] {" "}и напоролись на колья.
    [river] {" "}и упали в реку.
    [mouth] {" "}и вышли к устью реки.
    [bonus] {" "}и нашли бонус.
    [aid] {" "}и нашли аптечку.
    [monster] {" "}и встретили монстра.
    [depot] {" "}и попали на склад бомб.
   *[empty] .
}
report-arrived-spent = Вы прошли { report-way }: { $on ->
    [room] здесь пустая комната сокровищ.
    [chest] здесь пустой сундук.
    [bonus] здесь лежал бонус.
    [aid] здесь пустая аптечка.
    [monster] здесь монстр, но он больше не кусается.
   *[depot] здесь пустой склад.
}
report-monster-name = Это { $name }.
report-carried = Течение снесло вас к устью.
report-blasted = { $what ->
    [wall] Вы бросили бомбу { report-way } и взорвали стену.
    [outer_wall] Вы бросили бомбу { report-way }, но там внешняя стена, и она устояла.
    [depot] Вы бросили бомбу { report-way }, и взорвался целый склад бомб!
    [nothing] Вы бросили бомбу { report-way }, но она ничего не задела.
    [room] Вы бросили бомбу { report-way } и уничтожили комнату сокровищ.
    [chest] Вы бросили бомбу { report-way } и уничтожили сундук.
    [pit] Вы бросили бомбу { report-way } и засыпали яму.
    [stakes] Вы бросили бомбу { report-way } и уничтожили колья.
    [bonus] Вы бросили бомбу { report-way } и уничтожили бонус.
    [aid] Вы бросили бомбу { report-way } и уничтожили аптечку.
   *[monster] Вы бросили бомбу { report-way } и уничтожили монстра.
}
report-bombs = { $count ->
    [1] бомбу
    [one] { $count } бомбу
    [few] { $count } бомбы
   *[many] { $count } бомб
}
report-got = Вы получили { $item ->
    [ladder] лестницу.
    [shield] щит: он примет на себя следующий удар.
    [lantern] фонарь: с ним видно, далеко ли до стен.
    [compass] компас: он указывает на выход.
    [thread] нить: она ведёт к выходу лучшим путём.
   *[bomb] { report-bombs }.
}
report-used = { $item ->
    [ladder] Вы выбрались, потратив лестницу.
   *[shield] Щит принял удар и раскололся.
}
report-lost = У вас украли { report-bombs }.
report-lives = { $lives ->
    [1] одну жизнь
    [one] { $lives } жизнь
    [few] { $lives } жизни
   *[many] { $lives } жизней
}
report-moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
report-hurt = Вы потеряли { report-lives }.
report-healed = Вы восстановили { report-lives }.
report-delayed = Вы задержались на { report-moves }.
report-no-bombs = У вас нет бомб.
report-escaped = Вы выбрались за { report-moves }.
report-perished = Жизней больше нет: вы погибли.
report-resigned = { $reason ->
    [closed] Игра закончилась раньше, чем вы выбрались.
    [timed_out] Ваше время вышло.
    [removed] Ведущий удалил вас из игры.
   *[own] Вы сдались.
}
report-walls = { $count ->
    [1] Стена: { $sides }.
   *[other] Стены: { $sides }.
}
report-no-walls = Стен нет.
report-walled-in = Стены со всех четырёх сторон.
report-sight = Фонарь, клеток до стены: { $sides }.
report-exit = Компас указывает { report-way }.
report-thread = Нить ведёт { $sides }.
report-thread-or = или
report-no-thread = Нить никуда не ведёт: без бомбы не выйти.
report-here = Жизней: { $lives }, бомб: { $bombs }, лестниц: { $ladders }, ходов: { $moves }.

## Для ведущего, а после конца игры — для всех.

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
