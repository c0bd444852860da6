room-not-found = There is no such room. Check the link.
room-no-such-code = No room has this code. Check the digits.
room-bad-code = A room’s code is { $digits } digits.
room-no-such-member = There is no { $name } in this room.
room-needs-host = Only the room’s host can do this.
room-needs-member = Join the room first.
room-removed = The host has taken you out of this room.
room-locked = The room is locked. Ask its host to open it.
room-full = The room is full: it holds { $limit } people.
room-busy = A game is under way. End it first.
room-empty = Nobody has joined the room yet.
room-choose-game = Choose a game to play.
room-nothing-played = No game of this series has been played yet.
room-own-game = This game belongs to a room. Join the room by its code.
room-status-lobby = { $count ->
        [0] Waiting for players.
        [one] { $count } player is here. The host starts the game.
       *[other] { $count } players are here. The host starts the game.
    }
room-status-countdown = Get ready: labyrinth { $number } is about to start.
room-status-playing = Labyrinth { $number } is under way.
room-status-results = Labyrinth { $number } is over.
room-status-podium = { $count ->
        [0] The series is over, and nobody has scored.
        [1] { $names } wins the series!
       *[other] { $names } share the win!
    }
room-state-ready = ready
room-state-watching = watching
room-state-walking = { $steps ->
        [0] at the start
        [one] { $steps } step
       *[other] { $steps } steps
    }
room-state-thinking = thinking
room-state-waiting = waiting for the others
room-state-asleep = asleep
room-state-escaped = escaped in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
room-state-perished = perished
room-state-resigned = did not finish
room-state-won = won
room-state-lost = did not win
room-state-undecided = nobody won
room-you-watching = This game has no seat for you. You play in the next one.
room-you-left = You have left the room.
room-you-removed = { room-removed }

## The page: coming in

room-title = Room
room-join-heading = Join a room
room-code = The room’s code
room-find = Find the room
room-open-heading = Or open your own
room-open-lead = For a class or an evening. Everybody joins once, and plays a series of labyrinths for points.
room-its-title = Title, if you like
room-title-example = Friday night
room-i-play = I play too
room-open = Open a room
room-my-rooms = My rooms
room-pitch = Join once: every game of this room will open here by itself.
room-qr = QR code of the room
room-scan-or-open = Scan this, or open
room-and-enter = and enter the code
room-is-locked = The room is locked
room-link = Link
room-link-hint = Whoever opens this link can join the room.
room-leave = Leave the room
room-leave-title = Leave the room?
room-leave-hint = Your points wait for you if you come back.

## Playing

room-players = Players
room-standings = Standings
room-podium = Podium
room-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
room-your-result =
    This labyrinth: { $result }.
    Your place in the series: { $place }.
room-replay = Replay
room-wait-for-others = The others are still playing. The standings will open by themselves.
room-points-follow = The game is over. Counting the points…
room-time-left = Time left
room-time-passed = Time since the start
room-screen = Big screen
room-full-screen = Fill the screen

## The host

room-start = Start
room-next = Next labyrinth
room-new-series = New series
room-change = Change
room-next-game = The next game
room-done = Done
room-comeback = Come back after perishing
room-comeback-hint = For children: nobody drops out, but it costs { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }.
room-with-comeback = nobody drops out
room-limit = Time limit
room-no-limit = None
room-time-to-move = Time to move
room-call-off = Call it off
room-end = End the game
room-end-title = End this game now?
room-end-hint = Points are given as things stand.
room-close = To the podium
room-close-title = End the series?
room-close-hint = The winners are shown. The next game begins a new series, with no points.
room-lock = Lock
room-unlock = Unlock
room-remove = Remove
room-remove-name = Remove: { $name }
room-remove-title = Remove { $name } from the room?
room-remove-hint = They leave the game too, and cannot come back from the same browser. Lock the room to keep them out for sure.
