play-about-treasure = Walk a labyrinth blind, and find the exit in as few moves as you can.
play-welcome-treasure = Find the exit in as few moves as you can. You see only the walls of your own cell.
play-status-treasure = lives { $lives } · bombs { $bombs } · ladders { $ladders } · moves { $moves }
play-keys-treasure = ←↑↓→ walk  Shift+arrow run  F4 untried  F3 bomb  F1 help  Ctrl+C quit
play-help-keys-treasure =
    Arrows        walk; the map draws itself
    Shift+arrow   run to the next fork or object
    F4            go to the nearest side not yet tried
    F3, arrow     throw a bomb at that side; so does Ctrl+arrow
    F2            the rules
play-help-treasure =
    Orders to type, in English or Russian:
    - north, or just n; several at once: nnes, 3n 2e, (n e) x4
    - follow the corridor east; north until a fork; back
    - bomb east: opens a wall, or clears the next cell
    - stop on find; no stop on hurt: when a long order ends early
play-best-way = The shortest way without bombs, for one who knows the map: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
play-no-way = There was no way to the exit without a bomb.
play-par = Par, what a strong bot takes blind: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
