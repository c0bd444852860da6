play-about-terra = The school game: carry the true treasure out, past rivers, pits and rivals who shoot.
play-welcome-terra = Carry the true treasure out before the others do. First name your cell, such as “start B3”, or just walk, and the dice will pick one.
play-terra-name-a-cell = name a cell to start on
play-terra-where = at { $cells }
play-keys-terra = ←↑↓→ walk  F3 shoot  Space wait  F1 help  F2 rules  Ctrl+C quit
play-help-keys-terra =
    Arrows        walk; the map draws itself
    F3, arrow     aim a shot, to be fired before your next step; so does Ctrl+arrow
    Space         wait for a turn
play-help-terra =
    Orders to type, in English or Russian:
    - one movement a turn: north; e; onward
    - start B3: before the game, and just after a wound
    - shoot east, north, grenade west: any shots and grenades around the movement
    - east, and if I find something, shoot north; wait
