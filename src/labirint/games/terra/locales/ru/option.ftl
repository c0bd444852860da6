option-bullets-title = Патроны
option-bullets = Патронов на старте и самое большее: { $value }
option-grenades-title = Гранаты
option-grenades = Гранат на старте и самое большее: { $value }
option-river-pull-title = На сколько сносит река
option-river-pull = Река сносит на { $value } { $value ->
    [one] клетку
    [few] клетки
   *[many] клеток
}
option-outer-wall-told-title = Внешняя стена называется
option-outer-wall-told = { $value ->
    [true] Игрокам говорят, что стена внешняя
   *[false] Все стены на ощупь одинаковы
}
option-quiet-rounds-title = Тихих раундов до ничьей
option-quiet-rounds = Ничья после { $value } { $value ->
    [one] тихого раунда
   *[other] тихих раундов
}
