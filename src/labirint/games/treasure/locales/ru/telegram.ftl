telegram-command-race = Открыть гонку в Сокровища
