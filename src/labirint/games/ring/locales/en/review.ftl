review-ring-warning = You saw someone, and a beast was near. { $arrows ->
    [0] You had no arrow, but could have backed away.
   *[other] You could have shot first, or backed away.
}
review-ring-wrong-volcano = This volcano had killed you before, so you knew that it is not Orodruin.
review-ring-errand = You carried the ring for { $walked } turns, though your map had a way of { $needed } to a volcano.
review-ring-glint = A ring glinted, and you went another way. You had none for the next { $later } turns.
review-ring-bumps = { $bumps } bumps into walls
review-ring-join = By now this scrap fitted scrap { $scrap }. Joined, they would have saved you { review-ring-bumps }.
review-ring-repeat = By now your map showed that the world repeats. Marking that would have saved you { review-ring-bumps }.
review-ring-deaths = { $deaths ->
    [one] { $deaths } death that was no mistake of yours
   *[other] { $deaths } deaths that were no mistake of yours
}
review-ring-extra = { $points } extra points
review-ring-luck-good = Luck was with you: the true ring, which looks like any other, gave you { review-ring-extra }.
review-ring-luck-mixed = Luck cut both ways: { review-ring-extra } from the true ring, and { review-ring-deaths }.
review-ring-luck-bad = { $deaths ->
    [0] Bad luck cost you no life.
   *[other] Luck was against you, with { review-ring-deaths }.
}
review-ring-avoidable = What you knew could have saved you { $deaths ->
    [one] { $deaths } death
   *[other] { $deaths } deaths
}{ $wasted ->
    [0] {"."}
    [one] , and { $wasted } turn.
   *[other] , and { $wasted } turns.
}
