telegram-command-terra = Открыть игру в Терру
