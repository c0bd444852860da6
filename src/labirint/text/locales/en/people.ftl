people-no-key = This needs your personal key.
people-unknown-key = This personal key does not work here. It may have been replaced or deleted.
people-has-a-seat = You already have a seat in this game.
people-anothers-seat = This seat is already tied to another personal key.
people-stale-link = This link has been used or has expired. Ask for a new one on your page.
people-result = { $outcome ->
        [escaped] Escaped in { $moves ->
            [one] { $moves } move
           *[other] { $moves } moves
        }
        [perished] Perished
        [resigned] Did not finish
        [won] Won
        [lost] Lost
       *[undecided] Nobody won
    }
people-result-placed = { $result }: place { $place } of { $players }
people-score = You { $won } : { $lost } { $name }{ $drawn ->
        [0] {""}
        [one] , { $drawn } draw
       *[other] , { $drawn } draws
    }
people-tally = Games: { $played }. Wins: { $won }.
