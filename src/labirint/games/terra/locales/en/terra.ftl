## The page's play screen

terra-company = The players and what they carry
terra-no-turns = Everybody will hear every turn. Only the starting cells are secret.
terra-plan-hint = Write the whole turn down, to shoot after the move too, and then send it
terra-if = If…
terra-if-hint = In a planned turn: what follows is done only if this has happened
terra-if-find = I find something
terra-if-passed = I get through
terra-if-wall = I hit a wall
terra-step-back = You are outside. Step back in, { $side ->
        [N] ↓
        [E] ←
        [S] ↑
       *[W] →
    }, or you are out of the game.
terra-new-cell = You are wounded. Tap a cell and send it to start afresh there, or just play on.

## These are sent as orders, so the order reader must understand them.

terra-say-if-find = if I find something
terra-say-if-passed = if I get through
terra-say-if-wall = if I hit a wall

## The notebook

terra-land = land
terra-leads-to = leads to { $cell }
terra-me-here = you are here
terra-me-maybe = you may be here
terra-rival-here = { $name } is here
terra-rival-maybe = { $name } may be here
terra-tip-lost = You are in one of { $count } cells.
terra-tip-tokens = Dots show where a rival may be.
terra-key-sure = a player is proved to be here
terra-key-maybe = a rival may be here
terra-key-dot = the same, while many cells are possible
terra-key-guessed = a player is here if you laid their scrap right
terra-key-flow = which way the river flows

## The map and the editor

terra-open-exit = exit
terra-hidden-exit = hidden exit
