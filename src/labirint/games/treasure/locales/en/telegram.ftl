telegram-command-race = Open a Treasure race
