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
report-revived = Это была последняя жизнь, но вы снова на ногах, и все жизни при вас. На это { $moves ->
    [one] ушёл { $moves } ход
    [few] ушло { $moves } хода
   *[many] ушло { $moves } ходов
}.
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
report-danger = По приметам, рядом { $count ->
    [1] одна опасность
   *[other] { $count } опасности
}.
report-exit = Компас указывает { report-way }.
report-thread = Нить ведёт { $sides }.
report-thread-or = или
report-no-thread = Нить никуда не ведёт: без бомбы не выйти.
report-here = Жизней: { $lives }, бомб: { $bombs }, лестниц: { $ladders }, ходов: { $moves }.
