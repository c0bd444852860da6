ladder-title = The ladder
ladder-lead = Each labyrinth teaches one idea. Take them in order, or in any order you like.
ladder-hint = One idea a level, up to three stars each
ladder-total = Stars: { $stars } of { $most }
ladder-stars = Stars: { $stars } of 3
ladder-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
ladder-rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
ladder-best = Your best: { $turns }
ladder-goal = ★★★: { $turns }
ladder-won = Done in { $turns }.
ladder-for-next-star = One more star for { $turns } or fewer.
ladder-next = Next level
ladder-again = Try again
ladder-all = All levels
ladder-question-hint = Look at your map first. The true one opens when you answer.
ladder-answer = Answer
ladder-right = Right! { $right }.
ladder-wrong = Not quite. { $right }.
