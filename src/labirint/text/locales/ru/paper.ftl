## labirint render

paper-format = Непонятно, каким должен быть файл «{ $path }». Закончите имя на .svg, .png или .pdf.
paper-unwritable = Не удаётся записать «{ $path }»: { $reason }.

## Лист ведущего

paper-host = Только для ведущего
paper-author = автор: { $author }
paper-rules = Как вести игру
paper-changed = На этой карте правила изменены. { $options }.
paper-more = Остальное — в файле карты.
paper-about-entrance = Здесь начинается путь.
paper-about-exit = Здесь путь кончается.
paper-about-room = Войти можно, взорвав стену.
paper-about-chest = Внутри одна вещь.
paper-about-pit = Забирает лестницу, а без неё прибавляет 2 хода.
paper-about-stakes = Каждый раз отнимают 1 жизнь.
paper-about-river = Уносит игрока в устье.
paper-about-mouth = Сюда выносит река.
paper-about-bonus = Один раз даёт полезную вещь.
paper-about-aid = Один раз возвращает 2 жизни.
paper-about-monster = { $bite ->
    [once] Нападает только один раз.
   *[always] Нападает каждый раз.
}
paper-about-depot = 6 бомб, один раз. Взрыв склада отнимает 2 жизни.
paper-best-way = { $moves ->
    [one] Лучший путь: { $moves } ход
    [few] Лучший путь: { $moves } хода
   *[many] Лучший путь: { $moves } ходов
}
paper-about-rock = Сюда не войти.
paper-toll-lives = { $count ->
    [one] −{ $count } жизнь
    [few] −{ $count } жизни
   *[many] −{ $count } жизней
}
paper-toll-moves = { $count ->
    [one] +{ $count } ход
    [few] +{ $count } хода
   *[many] +{ $count } ходов
}
paper-toll-bombs = { $count ->
    [one] −{ $count } бомба
    [few] −{ $count } бомбы
   *[many] −{ $count } бомб
}
paper-toll-none = безобидный
paper-starts = Старты, по порядку
paper-way = { $side ->
    [N] вверх
    [E] вправо
    [S] вниз
   *[W] влево
}
paper-heading = летит { $way }
paper-compass = север — { $north }, восток — { $east }
paper-seam = Шов { $number }
paper-seam-about = { $number ->
    [1] Края склеены стрелка к стрелке. У каждого прохода написано, в какую клетку он ведёт.
   *[other] Тоже стрелка к стрелке.
}
paper-seam-twist = { $twist ->
    [SE] Верх и низ при этом меняются местами.
    [NW] Лево и право при этом меняются местами.
    [SW] Все направления меняются на обратные.
   *[quarter] Направления делают четверть оборота: при выходе влево или вправо — по часовой стрелке, иначе — против.
}
paper-roster-player = Игрок
paper-roster-compass = Компас
paper-roster-cells = Клетка
paper-roster-arrows = Стрелы
paper-roster-axe = Топор
paper-roster-ring = Кольцо

## Лист игрока

paper-player = Игрок: ______________________
paper-hint-treasure = Рисуйте стены, о которых узнали, и отмечайте ходы точками. После реки начните на свободном месте.
paper-hint-ring = Начните где угодно и рисуйте то, что говорит ведущий. После гибели начните на свободном месте.
paper-north = С
paper-lives = Жизни
paper-bombs = Бомбы
paper-ladders = Лестницы
paper-treasures = Сокровища
paper-arrows = Стрелы
paper-deaths = Смерти
paper-moves = Ходы
paper-rounds = Раунды
paper-tally = по палочке за каждый, по пять в клетке
