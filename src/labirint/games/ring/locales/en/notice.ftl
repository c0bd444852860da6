notice-found-ring = { $name } has found a ring.
notice-died = { $name } has died.
notice-scored = { $points ->
    [1] { $name } throws a ring into a volcano
   *[other] { $name } throws the true ring into Orodruin
}, and has { $total } { $total ->
        [one] point
       *[other] points
    }.
