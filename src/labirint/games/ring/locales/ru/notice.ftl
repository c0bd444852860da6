notice-found-ring = { $name } находит кольцо.
notice-died = { $name } погибает.
notice-scored = { $points ->
    [1] { $name } бросает кольцо в вулкан
   *[other] { $name } бросает настоящее кольцо в Ородруин
}: теперь на счету { $total } { $total ->
        [one] очко
        [few] очка
       *[many] очков
    }.
