notice-joined = { $name } has joined.
notice-resigned = { $name } has resigned.
notice-removed = The referee has taken { $name } out of the game.
notice-started = The game has started.
notice-deadline = The deadline has passed, and play goes on without: { $names }.
notice-asleep = { $name } is asleep: rounds will not wait for them until their next move.
notice-option = The referee has changed an option. { $text }.
notice-pace = The organiser has changed the pace.
notice-paused = The referee has paused the game.
notice-resumed = The game goes on.
notice-announcement = The organiser says: { $text }
notice-order-entered = The referee has entered an order for { $name }.
notice-relinked = The referee has made a new link to the seat of { $name }.
notice-handed-over = { $name } has handed their seat to a bot.
notice-taken-back = { $name } has taken their seat back from the bot.
notice-locked = { $name } has locked a labyrinth.
notice-finished = { $outcome ->
        [escaped] { $name } has escaped in { $moves ->
            [one] { $moves } move
           *[other] { $moves } moves
        }.
       *[perished] { $name } has perished.
    }
notice-timed-out = { $name } has run out of time.
notice-time-added = The server was off, so deadlines have moved on by { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }.
notice-organiser = { $name } is the organiser now.
notice-rematch = { $name } offers a rematch.
notice-ended = The organiser has ended the game.
notice-over = The game is over. { $winner } wins.
notice-over-undecided = The game is over, with no winner.
notice-order = { $name } orders: { $text }.
notice-reports = { $name }: { $text }
