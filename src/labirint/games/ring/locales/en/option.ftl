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
option-points-to-win-title = Points to win (0 for no points)
option-points-to-win = { $value ->
    [0] There are no points: the true ring in Orodruin wins
   *[other] The first to score { $value } wins: 1 point for a false ring in any volcano, 3 for the true ring in Orodruin. Rings come back
}
option-round-limit-title = Most rounds (0 for no limit)
option-round-limit = { $value ->
    [0] There is no limit to the rounds
   *[other] The game ends after round { $value }, and whoever has most points wins
}
option-landing-title = Where players land
option-landing = { $value ->
    [home] After a death or a throw you are back where you began, so your map lasts
   *[anywhere] After a death or a throw you land on a random cell
}
option-keen-sight-title = Keen sight
option-keen-sight = { $value ->
    [true] You are told which way you see someone, and which way a ring glints
   *[false] You are told only that you see someone
}
option-chronicle-title = Chronicle
option-chronicle = { $value ->
    [true] Everybody is told who finds a ring, dies or scores
   *[false] Nobody is told what happens to the others
}
