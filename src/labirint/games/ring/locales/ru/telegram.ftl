telegram-command-ring = Открыть игру в Кольцо
