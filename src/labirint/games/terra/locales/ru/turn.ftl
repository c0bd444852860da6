turn-key-fire = выстрел, затем направление
turn-key-grenade = граната, затем направление
turn-key-onward = по течению или в следующую яму
turn-example-terra = Или: стреляю вправо, иду вверх
turn-program-terra = Ваш следующий ход:
