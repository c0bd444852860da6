## Ring

preset-evening = An evening
preset-evening-about = Every beast and glued edges, on a smaller sheet: a group finishes in one sitting.
preset-first = First game
preset-first-about = A small labyrinth with one ring, one volcano and one slow nazgul, for a newcomer who plays alone.
preset-classic = Classic
preset-classic-about = The game as it was written: long and deadly, best played by post.

## Treasure

preset-normal = Normal
preset-normal-about = A standard 20 by 20 labyrinth of middling difficulty.
preset-easy = Easy
preset-easy-about = A standard labyrinth whose exit is found sooner than most.
preset-hard = Hard
preset-hard-about = A standard labyrinth that takes even the strong bot a long time.
preset-kids = For children
preset-kids-about = A small labyrinth for ten minutes, with few dangers.
preset-standard = Pot luck
preset-standard-about = Any standard labyrinth: it may turn out easy or hard.

preset-unknown = There is no preset “{ $preset }” in this game. Choose one of: { $known }.
preset-no-surface = Only Ring has surfaces. A Treasure labyrinth is always flat.

## What a preset changes

preset-size = { $width } by { $height } cells
preset-cells = About { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
preset-never-glued = No glued edges
preset-always-glued = Some edges are always glued
preset-fewer-loops = More dead ends
preset-more-doors = Volcanoes are open on more sides
preset-par = Par from { $least } to { $most } moves
preset-count = { $thing }: { $count } instead of { $usual }
preset-count-volcanoes = Volcanoes
preset-count-false-rings = False rings
preset-count-axes = Axes
preset-count-arrows = Arrows lying about
preset-count-bears = Bears
preset-count-nazguls = Nazguls
preset-count-gollums = Gollums
preset-count-cows = Cows
preset-count-rooms = Treasure rooms
preset-count-chests = Chests
preset-count-pits = Pits
preset-count-stakes = Cells with stakes
preset-count-river = River cells
preset-count-bonuses = Bonuses
preset-count-aids = Aid kits
preset-count-monsters = Monsters
preset-count-depots = Depots

## Bots

preset-bot-weak = Weak bot
preset-bot-medium = Medium bot
preset-bot-strong = Strong bot
preset-bot-unknown = There is no bot of strength “{ $strength }”. Choose one of: { $known }.
