name-game-ring = Кольцо
name-bear = медведь
name-nazgul = назгул
name-gollum = Голлум
name-cow = корова
name-volcano = вулкан
name-orodruin = Ородруин
name-rock = скала
name-ring = кольцо
name-ring-true = настоящее кольцо
name-ring-false = фальшивое кольцо
name-arrow = стрела
name-axe = топор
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
