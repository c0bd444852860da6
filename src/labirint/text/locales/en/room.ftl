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
