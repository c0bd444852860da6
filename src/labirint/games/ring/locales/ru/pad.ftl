pad-shoot = Выстрел
pad-axe = Топор
pad-throw = Бросок
pad-drop = Оставить
pad-no-axe = Не бить
pad-aim-shoot = Куда стреляете?
pad-aim-axe = Куда бьёте?
pad-drop-title = Оставить здесь
pad-drop-hint = Ход на это не тратится. Оставленная вещь помечает клетку, пока её не подберут.
pad-drop-count = Сколько стрел
pad-drop-arrows = { $count ->
        [one] { $count } стрелу
        [few] { $count } стрелы
       *[many] { $count } стрел
    }
pad-drop-axe = Топор
pad-drop-ring = Кольцо
pad-say-shoot = стреляю { $way }
pad-say-axe = топор { $way }
pad-say-no-axe = без топора
pad-say-throw = бросаю кольцо
pad-say-drop-arrows = кладу { pad-drop-arrows }
pad-say-drop-axe = кладу топор
pad-say-drop-ring = кладу кольцо
