turn-kit-lives = Жизни: { $count }
turn-kit-bombs = Бомбы: { $count }
turn-kit-ladders = Лестницы: { $count }
turn-kit-moves = Ходы: { $count }
turn-example-treasure = Или словами: 2 на юг, восток
turn-key-bomb = бомба, затем куда
turn-stop-hurt = я теряю жизнь
turn-figure-treasures = клады
