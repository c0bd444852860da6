## Choosing a game

play-which = Which one? Type a number from 1 to { $count }:
play-no-choice = No game was chosen. Try “labirint play treasure” or “labirint play ring”.
play-no-such-game = “{ $what }” is neither a game nor a map file. The games are: { $known }.
play-map-and-preset = --preset and --surface are for a new labyrinth, so they go with a game’s name, not with a map file.
play-player = Player
play-bot = Bot { $number }

## Playing

play-company = Also in the labyrinth: { $names }.
play-lines-hint = Give one order a line. “help” lists them, and “map” shows your notebook.
play-scrap = Scrap { $number } of { $count }, { $began } (Tab)
play-prompt = Order:
play-aiming = Aiming { $way ->
        [N] north
        [E] east
        [S] south
       *[W] west
    }. Press an arrow to shoot and then step that way, or Esc.
play-mend = Tab mends it: { $order }
play-saved = The game is saved. “labirint play --resume” goes on with it.
play-unfinished = You have an unfinished game. “labirint play --resume” goes on with it.
play-nothing-saved = There is no unfinished game to go on with.
play-resume-alone = --resume goes on with a saved game, so it takes no game, map, --preset, --surface or --seed.
play-keys-page = ↑↓ PgUp PgDn scroll   Esc back to the game
play-keys-over = The game is over.   Enter the true map   PgUp all reports   Ctrl+C leave
play-keys-last-page = ←↑↓→ scroll   Esc your notebook   Enter leave

## Help

play-help = Help
play-rules = Rules
play-reports = Reports
play-help-keys =
    Tab           leaf through the notebook's earlier scraps
    PgUp          read earlier reports
    Ctrl+P        bring back the last typed order
    Esc           clear the order box
play-help-words = - help, rules, map, untried, quit; resign gives up and shows the true map

## The end

play-true-map = The true map
play-rival-escaped = { $name } escaped in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
play-rival-failed = { $name } did not get out.
