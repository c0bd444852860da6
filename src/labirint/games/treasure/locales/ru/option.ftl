option-lives-title = Жизней на старте
option-lives = { $value ->
    [one] { $value } жизнь на старте
    [few] { $value } жизни на старте
   *[many] { $value } жизней на старте
}
option-bombs-title = Бомб на старте
option-bombs = { $value ->
    [0] Без бомб на старте
    [one] { $value } бомба на старте
    [few] { $value } бомбы на старте
   *[many] { $value } бомб на старте
}
option-ladders-title = Лестниц на старте
option-ladders = { $value ->
    [0] Без лестниц на старте
    [one] { $value } лестница на старте
    [few] { $value } лестницы на старте
   *[many] { $value } лестниц на старте
}
option-monsters-bite-title = Когда кусают монстры
option-monsters-bite = { $value ->
    [once] Каждый монстр кусает только один раз
   *[always] Монстры кусают при каждой встрече
}
option-compass-title = Компас с самого начала
option-compass = { $value ->
    [true] Компас есть с самого начала
   *[false] Компас нужно найти
}
option-signs-title = Приметы опасности
option-signs = { $value ->
    [true] Приметы говорят, сколько ям, кольев и монстров в четырёх соседних клетках, даже за стеной
   *[false] Об опасностях ничто не предупреждает
}
option-comeback-title = Ходов за возвращение после гибели (0 — нельзя)
option-comeback = { $value ->
    [0] С последней жизнью игра кончается
    [one] Погибший возвращается в игру за { $value } ход
    [few] Погибший возвращается в игру за { $value } хода
   *[many] Погибший возвращается в игру за { $value } ходов
}
