## Choosing a game

play-about-ring = Find the true ring and throw it into Orodruin, in a labyrinth full of beasts.
play-about-treasure = Walk a labyrinth blind, and find the exit in as few moves as you can.
play-which = Which one? Type a number from 1 to { $count }:
play-no-choice = No game was chosen. Try “labirint play treasure” or “labirint play ring”.
play-no-such-game = “{ $what }” is neither a game nor a map file. The games are ring and treasure.
play-map-and-preset = --preset and --surface are for a new labyrinth, so they go with ring or treasure, not with a map file.
play-player = Player
play-bot = Bot { $number }

## Playing

play-welcome-ring = Find the true ring, carry it into the volcano Orodruin and throw it. Until you hold a ring, a volcano feels like a wall.
play-welcome-treasure = Find the exit in as few moves as you can. You see only the walls of your own cell.
play-company = Also in the labyrinth: { $names }.
play-lines-hint = Give one order a line. “help” lists them, and “map” shows your notebook.
play-status-ring = round { $round } · arrows { $arrows }
play-status-treasure = lives { $lives } · bombs { $bombs } · ladders { $ladders } · moves { $moves }
play-scrap = Scrap { $number } of { $count }, { $began } (Tab)
play-prompt = Order:
play-aiming = Aiming { $way ->
        [N] north
        [E] east
        [S] south
       *[W] west
    }. Press an arrow to shoot and then step that way, or Esc.
play-really-quit = This game is not saved. Press Ctrl+C or type “quit” once more to give up.
play-keys-ring = ←↑↓→ walk   Shift+arrow shoot   Space wait   F1 help   F2 rules   Ctrl+C quit
play-keys-treasure = ←↑↓→ walk   Shift+arrow bomb   F1 help   F2 rules   Ctrl+C quit
play-keys-page = ↑↓ PgUp PgDn scroll   Esc back to the game
play-keys-over = The game is over.   Enter the true map   PgUp all reports   Ctrl+C leave
play-keys-last-page = ←↑↓→ scroll   Esc your notebook   Enter leave

## Help

play-help = Help
play-rules = Rules
play-reports = Reports
play-help-keys-ring =
    Arrows        walk; the map draws itself, with your own north up
    Shift+arrow   aim an arrow; it flies just before your next step
    Space         wait for a round
play-help-keys-treasure =
    Arrows        walk; the map draws itself
    Shift+arrow   throw a bomb at that side
play-help-keys =
    Tab           leaf through the notebook's earlier scraps
    PgUp          read earlier reports
    Ctrl+P        bring back the last typed order
    Esc           clear the order box
play-help-ring =
    Orders to type, in English or Russian:
    - north, or just n; several at once: nnes, 3n 2e, (n e) x4
    - shoot north, east: a shot, and then the move
    - axe south, east; no axe, west: an axe usually strikes the way you walk
    - throw ring: while you stand in a volcano
    - drop 2 arrows; drop axe; drop ring; wait
    - stop on wall; stop on beast; no stop on death: when a long order ends early
    - explore for 50 turns: a bot walks for you
play-help-treasure =
    Orders to type, in English or Russian:
    - north, or just n; several at once: nnes, 3n 2e, (n e) x4
    - bomb east: opens a wall, or clears the next cell
    - stop on find; no stop on hurt: when a long order ends early
play-help-words = - help, rules, map; resign or quit gives up and shows the true map

## The end

play-true-map = The true map
play-sheet = The labyrinth: { $surface }, { $width } by { $height }.
play-compass = On the true map, your north last pointed { $north } and your east { $east }.
play-points-N = up
play-points-E = right
play-points-S = down
play-points-W = left
play-best-way = The shortest way without bombs, for one who knows the map: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
play-no-way = There was no way to the exit without a bomb.
play-par = Par, what a strong bot takes blind: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
play-rival-escaped = { $name } escaped in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
play-rival-failed = { $name } did not get out.
