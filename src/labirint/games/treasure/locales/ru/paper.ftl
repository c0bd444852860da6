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
paper-hint-treasure = Рисуйте стены, о которых узнали, и отмечайте ходы точками. После реки начните на свободном месте.
paper-lives = Жизни
paper-bombs = Бомбы
paper-ladders = Лестницы
paper-treasures = Сокровища
