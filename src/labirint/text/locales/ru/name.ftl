name-game-ring = Кольцо
name-game-treasure = Сокровища
name-north = север
name-east = восток
name-south = юг
name-west = запад
name-surface-plane = плоскость
name-surface-cylinder = цилиндр
name-surface-moebius = лента Мёбиуса
name-surface-torus = тор
name-surface-klein = бутылка Клейна
name-surface-projective = проективная плоскость
name-surface-pillow = подушка
name-surface-triangle = треугольник
name-player = игрок
name-bear = медведь
name-nazgul = назгул
name-gollum = Голлум
name-cow = корова
name-volcano = вулкан
name-orodruin = Ородруин
name-rock = скала
name-wall = стена
name-ring = кольцо
name-ring-true = настоящее кольцо
name-ring-false = фальшивое кольцо
name-arrow = стрела
name-axe = топор
name-empty = пустая клетка
name-entrance = вход
name-exit = выход
name-room = комната сокровищ
name-chest = сундук
name-pit = яма
name-stakes = колья
name-river = река
name-mouth = устье
name-bonus = бонус
name-aid = аптечка
name-monster = монстр
name-depot = склад
name-bomb = бомба
name-ladder = лестница
name-shield = щит
name-lantern = фонарь
name-compass = компас
name-thread = нить
name-life = жизнь
name-and = и

## Сколько вещей найдено или положено: в винительном падеже.

name-arrows = { $count ->
    [1] стрелу
    [one] { $count } стрелу
    [few] { $count } стрелы
   *[many] { $count } стрел
}
name-axes = { $count ->
    [1] топор
    [one] { $count } топор
    [few] { $count } топора
   *[many] { $count } топоров
}
name-rings = { $count ->
    [1] кольцо
    [one] { $count } кольцо
    [few] { $count } кольца
   *[many] { $count } колец
}
