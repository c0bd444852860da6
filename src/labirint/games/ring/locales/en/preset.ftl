preset-party = Party
preset-party-about = A race for points, of 120 rounds at most. Every ring scores, and your map lasts, so the best mapper usually wins.
preset-evening = An evening
preset-evening-about = Every beast and glued edges, on a smaller sheet: a group finishes in one sitting.
preset-first = First game
preset-first-about = A small labyrinth with one ring, one volcano and one slow nazgul, for a newcomer who plays alone.
preset-classic = Classic
preset-classic-about = The game as it was written: long and deadly, best played by post.
preset-cells = About { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
preset-never-glued = No glued edges
preset-always-glued = Some edges are always glued
preset-fewer-loops = More dead ends
preset-more-doors = Volcanoes are open on more sides
preset-count-volcanoes = Volcanoes
preset-count-false-rings = False rings
preset-count-axes = Axes
preset-count-arrows = Arrows lying about
preset-count-bears = Bears
preset-count-nazguls = Nazguls
preset-count-gollums = Gollums
preset-count-cows = Cows
