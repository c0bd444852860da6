name-game-null = Пустышка
