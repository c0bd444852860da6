option-arrows-title = Arrows at the start
option-arrows = { $value ->
    [0] Players start with no arrows
    [1] Players start with 1 arrow
   *[other] Players start with { $value } arrows
}
option-nazgul-pace-title = Rounds to a nazgul's move
option-nazgul-pace = { $value ->
    [1] Nazguls move every round
   *[other] Nazguls move once in { $value } rounds
}
option-gollum-pace-title = Rounds to Gollum's move
option-gollum-pace = { $value ->
    [1] Gollum moves every round
   *[other] Gollum moves once in { $value } rounds
}
option-gollum-hunts-title = Whom Gollum hunts
option-gollum-hunts = { $value ->
    [bearers] Gollum hunts only players with a ring
   *[anyone] Gollum hunts anyone
}
option-compass-on-landing-title = Compass after landing
option-compass-on-landing = { $value ->
    [random] Whoever lands gets a new compass
   *[keep] Whoever lands keeps their compass
}
option-bear-can-end-title = The bear can end the game
option-bear-can-end = { $value ->
    [true] The bear can destroy the true ring, and then nobody wins
   *[false] The bear cannot destroy the true ring
}
