paper-about-rock = Сюда не войти.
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
paper-hint-ring = Начните где угодно и рисуйте то, что говорит ведущий. После гибели начните на свободном месте.
paper-arrows = Стрелы
paper-deaths = Смерти
paper-rounds = Раунды
