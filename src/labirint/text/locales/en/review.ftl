review-detour = You took { $walked ->
    [one] { $walked } step
   *[other] { $walked } steps
} over ground that you knew, { $needed ->
    [0] and ended where you began.
   *[other] where your map had a way of { $needed }.
}
review-known-wall = You lost a turn at a wall that was already on your map.
review-verdict = { $wasted ->
    [0] You lost no turn to a detour or a wall that you knew of.
   *[other] Your own map could have saved you { $wasted } of your { $turns } turns.
}
review-too-early = The review comes when you have finished.
review-too-long = A game of more than { $limit } turns is too long to review.
review-title = Review
review-at-step = Step { $at }
review-at-round = Round { $at }
review-moments = { $count ->
    [one] The moment that cost most
   *[other] The { $count } moments that cost most
}
