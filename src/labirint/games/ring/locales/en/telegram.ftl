telegram-command-ring = Open a game of Ring
