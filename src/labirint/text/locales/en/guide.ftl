guide-progress = { $number }/{ $total }
guide-again = Try again
guide-on = Your way lies here: { $arrow }.
guide-lost = The guide has lost track of you. Walk on alone, or start afresh.

guide-treasure-start = Find the exit in as few moves as you can. You see only your own cell, and it is open to the east: press →.
guide-treasure-walk = That was one move. The notebook draws all that you learn. Go on east: →.
guide-treasure-stakes = A secret: there are stakes to the south, and they take a life. Clear them: press “Bomb”, then ↓.
guide-treasure-cleared = The stakes are gone, and the way is safe: ↓.
guide-treasure-hurt = Stakes take a life each time, and with none left the run is over. Go west: ←.
guide-treasure-river = You are who knows where, so the notebook starts a new scrap. Step east: →.
guide-treasure-bomb = A secret: the treasure room is behind the north wall. It has no door. Press “Bomb”, then ↑.
guide-treasure-breach = The wall is gone. Step in: ↑.
guide-treasure-break-out = The short way out is through the east wall. Press “Bomb”, then →.
guide-treasure-stuck = Your bombs are spent, and the guide's way needs one. Walk on alone, or start afresh.
guide-treasure-thread = The thread shows the best way out. Follow it, or type “south, east, 2 north” and send that.
guide-treasure-done = That is the whole game. A real labyrinth is 20 by 20, with pits, monsters and a bomb depot. Draw one for a friend, walk theirs, and see who takes fewer moves.

guide-ring-start = Find the ring and throw it into a volcano. You do not even see the walls here: you find them by walking. Press →.
guide-ring-passed = You passed, and the notebook drew it. Now try east: →.
guide-ring-wall = A wall. Bumping into one costs a turn, but now you know it. Try south: ↓.
guide-ring-shoot = Beasts roam here too; this time only a cow. Press “Shoot”, aim with →, then step with →.
guide-ring-program = You can order many turns at once. Type “{ $count } east” in the box below, see how it is read, and send it.
guide-ring-ring = With a ring you can enter a volcano; without one it feels like a wall. There is one to the south: ↓.
guide-ring-dropped = You dropped the ring. To pick it up, you must walk into its cell again: { $arrow }.
guide-ring-throw = You stand on a volcano. Press “Throw”.
guide-ring-done = That was the true ring, and Orodruin. A real labyrinth has false rings, other volcanoes, deadly beasts and edges that join up. Death only moves you somewhere new, so be bold.

guide-play = Play a real one
