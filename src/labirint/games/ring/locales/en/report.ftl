report-shot = You shot { report-way }.
report-blow = You swung your axe { report-way }.
report-shot-and-blow = You shot { $shot } and swung your axe { $blow }.
report-throw = You threw your ring into the volcano.
report-killed-player = You killed { $name }.
report-killed = You killed { $who ->
    [bear] the bear
    [nazgul] a nazgul
    [gollum] Gollum
   *[cow] the cow
}.
report-passed = You went { report-way }.
report-volcano = You went { report-way }, onto a volcano.
report-found = You found { $things }.
report-dropped = You dropped { $things }.
report-ring-destroyed = It was a false one, and is gone. You are now somewhere else.
report-died = You died. You are now somewhere else, with only your bow.
report-died-at-the-end = You died.
report-won = It was the true ring, and this is Orodruin. You have won!
report-idle = You stood still.
report-sees-someone = You see someone.
report-sees-nobody = You see nobody.
report-beast-near = A beast is near.
report-game-over = The game is over. The winner is { $winner }.
report-game-over-nobody = The game is over, and nobody has won.
report-kit = You carry { $things }.
report-kit-bow = a bow
report-killer = { $by ->
    [bear] the bear
    [nazgul] a nazgul
    [gollum] Gollum
    [cow] the cow
   *[player] { $killer }
}
report-death = { $name } died at { $at }: { $cause ->
    [arrow] shot by { report-killer }.
    [own_arrow] their own arrow came round.
    [axe] struck by the axe of { report-killer }.
    [trampled] trampled by { report-killer }.
    [caught] caught by { report-killer }.
    [walked_into] walked into { report-killer }.
   *[true_ring] threw the true ring into a volcano that is not Orodruin.
}
report-points = { $count } { $count ->
        [one] point
       *[other] points
    }
report-scored = You score { $points }, and now have { $total }.
report-scored-true = It was the true ring, and this is Orodruin! You score { $points }, and now have { $total }.
report-won-for-points = You have won!
report-ring-destroyed-for-points = It melts, and you are carried somewhere else.
report-ring-destroyed-before-home = It melts.
report-died-before-home = You died, and have only your bow left.
report-home = You are back home, where you began.
report-seen-side = to the { report-way }
report-sees-ring-there = A ring glints { $sides }.
report-sees-someone-there = You see someone { $sides }.
report-sees-someone-here = You see someone right beside you, in this cell.
