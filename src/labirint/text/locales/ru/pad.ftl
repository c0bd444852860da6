pad-label = Шаги
pad-north = Север
pad-east = Восток
pad-south = Юг
pad-west = Запад
pad-shoot = Выстрел
pad-axe = Топор
pad-throw = Бросок
pad-wait = Ждать
pad-drop = Оставить
pad-bomb = Бомба
pad-plan = План
pad-plan-hint = Записывать шаги, чтобы отправить их разом
pad-erase = Стереть последний шаг
pad-no-axe = Не бить

pad-aim-shoot = Куда стреляете?
pad-aim-axe = Куда бьёте?
pad-aim-bomb = Куда бросаете бомбу?
pad-aim-move = «{ $attack }». Теперь шаг: куда?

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

## These are sent as orders, so the order reader must understand them.

pad-say-north = на север
pad-say-east = на восток
pad-say-south = на юг
pad-say-west = на запад
pad-say-shoot = стреляю { $way }
pad-say-axe = топор { $way }
pad-say-no-axe = без топора
pad-say-bomb = бомба { $way }
pad-say-throw = бросаю кольцо
pad-say-wait = жду
pad-say-drop-arrows = кладу { pad-drop-arrows }
pad-say-drop-axe = кладу топор
pad-say-drop-ring = кладу кольцо
