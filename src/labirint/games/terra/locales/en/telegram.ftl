telegram-command-terra = Open a game of Terra
