notebook-spent = used up
notebook-destroyed = blown up
notebook-way = the thread leads this way
notebook-bearing = the compass points this way
notebook-hurt = { $count ->
        [one] costs { $count } life
       *[other] costs { $count } lives
    }
notebook-tip-first-treasure = The notebook draws itself as you walk. Tap any cell, and it plans the way there.
notebook-began-river = after the river
notebook-danger = hazards next door
notebook-threat-sure = the signs prove a hazard
notebook-threat-possible = there may be a hazard
