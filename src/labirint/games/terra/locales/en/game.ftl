game-kind-terra-solo = Terra
game-kind-terra-group = Terra for a group
game-goal-terra = Carry the true treasure out
game-pitch-group-terra = Everyone takes turns in one hidden labyrinth and hears every turn. Whoever carries the true treasure out wins.
game-verdict-killed = You were killed
game-verdict-lost = You did not step back in, and were lost
game-outcome-killed = killed
game-outcome-lost = lost outside
game-fact-pace-terra = A turn not given within { $span } is a wait. After { $missed ->
        [one] { $missed } miss
       *[other] { $missed } misses in a row
    } nobody waits for that player.
game-first-order-terra = Choose your cell
