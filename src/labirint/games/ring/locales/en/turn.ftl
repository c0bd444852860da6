turn-died = { $count ->
        [1] You died in round { $round }
       *[other] You died { $count } times, last in round { $round }
    }, and { $landing ->
        [home] came back home
       *[anywhere] came down somewhere else
    } with only your bow.
turn-points = { $points } of { $goal }
turn-points-label = Your points: { $points }. The first to score { $goal } wins.
turn-rivals = Rivals’ points
turn-rounds-left = { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    } left
turn-kit-arrows = Arrows: { $count }
turn-kit-axe = { $count ->
        [0] No axe
       *[other] An axe
    }
turn-kit-ring = { $count ->
        [0] No ring
       *[other] A ring
    }
turn-key-shoot = shoot: aim, then step
turn-key-axe = axe: aim, then step
turn-key-throw = throw the ring
turn-stop-death = I die
turn-stop-volcano = I enter a volcano
turn-stop-sight = I see someone
turn-stop-beast = a beast is near
