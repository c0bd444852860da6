## The map

replay-map-label = The map, { $width } by { $height } cells
replay-zoom-in = Zoom in
replay-zoom-out = Zoom out
replay-zoom-fit = Show the whole map
replay-legend = What is on the map

## Surfaces

replay-surface-plane = A plain sheet with a wall all round it.
replay-surface-cylinder = The sheet is rolled into a tube. Leave by the left edge, and you come in by the right, in the same row.
replay-surface-moebius = The left and right edges are glued with a half twist. Cross near the top, and you come in near the bottom, with your up and down swapped.
replay-surface-torus = Left is glued to right and top to bottom, as on a doughnut. Leave by any edge, and you come in by the opposite one.
replay-surface-klein = Top is glued to bottom, and left to right with a half twist. Cross a side edge, and the labyrinth is its own mirror image: up and down have swapped.
replay-surface-projective = Both pairs of edges are glued with a half twist. Cross any edge, and you come in at the point opposite through the middle, mirrored.
replay-surface-pillow = Top is glued to bottom, and each side edge is folded in half and sewn to itself. Cross a side edge, and you come back in by the same edge, turned half round.
replay-surface-triangle = The sheet is folded along a diagonal and sewn up: left edge to bottom, right edge to top. Cross an edge, and you come in by its neighbour, turned by a quarter.
replay-surface-shift = Going up over the edge also moves you { $shift ->
    [one] { $shift } column
   *[other] { $shift } columns
} to the right.
replay-ghosts = Show what lies beyond the edges
replay-ghosts-hint = The pale copies are the same sheet. Edges with matching arrows are glued together.
replay-turned = Turn the map by this compass
replay-turned-hint = The map then matches the player’s notebook.
replay-compass = { $name }’s north is { $north } on the sheet, and east is { $east }.
replay-compass-mirrored = So the notebook is a mirror image.
replay-compass-key = On a token, the point marks north and the dot east.
replay-way-N = up
replay-way-E = to the right
replay-way-S = down
replay-way-W = to the left

## The replay

replay-title = Replay: { $title }
replay-to-game = Back to the game
replay-winner = { $name } wins
replay-secret = The labyrinth is still a secret. The replay opens when the game ends.
replay-no-history = This game was played under older rules, or is too large to play back, so only the map and how things stand can be shown.
replay-labyrinth-of = Drawn by { $name }
replay-nobody = Nobody is in the labyrinth yet.
replay-pane-map = Map
replay-pane-story = What happened
replay-pane-notebook = Notebook
replay-notebook-of = Notebook: { $name }
replay-whose-notebook = Whose notebook
replay-walker = Whose run
replay-deaths = Deaths: { $count }
replay-trails = Trails
replay-trail = Last { $count } turns
replay-trail-whole = The whole way
replay-slider = Moment of the game
replay-at-round = Round { $at } of { $last }
replay-at-step = Step { $at } of { $last }
replay-back = Step back
replay-forward = Step forward
replay-play = Play
replay-pause = Pause
replay-speed = Speed ×{ $speed }
replay-on-paper = This notebook was kept by hand. Its pencil shows at the last turn, once the labyrinth is revealed.
