name-game-null = Пустышка
name-flag = флаг
