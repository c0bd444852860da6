play-about-ring = Find the true ring and throw it into Orodruin, in a labyrinth full of beasts.
play-welcome-ring = { $points_to_win ->
        [0] Find the true ring, carry it into the volcano Orodruin and throw it.
       *[other] Find rings and throw them into volcanoes: the first to score { $points_to_win } wins.
    } Until you hold a ring, a volcano feels like a wall.
play-status-ring = round { $round } · arrows { $arrows }
play-keys-ring = ←↑↓→ walk  Shift+arrow run  F4 untried  F3 shoot  F1 help  Ctrl+C quit
play-help-keys-ring =
    Arrows        walk; the map draws itself, with your own north up
    Shift+arrow   go on until a wall
    F4            go to the nearest side not yet tried
    F3, arrow     aim an arrow, to fly before your next step; so does Ctrl+arrow
    F2            the rules
    Space         wait for a round
play-help-ring =
    Orders to type, in English or Russian:
    - north, or just n; several at once: nnes, 3n 2e, (n e) x4
    - shoot north, east: a shot, and then the move
    - axe south, east; no axe, west: an axe usually strikes the way you walk
    - throw ring: while you stand in a volcano
    - drop 2 arrows; drop axe; drop ring; wait
    - stop on wall; stop on beast; no stop on death: when a long order ends early
    - explore for 50 turns: a bot walks for you
play-sheet = The labyrinth: { $surface }, { $width } by { $height }.
play-compass = On the true map, your north last pointed { $north } and your east { $east }.
play-points-N = up
play-points-E = right
play-points-S = down
play-points-W = left
play-status-points = points { $points } of { $goal }
play-status-limit = ends at { $limit }
