## Joining

game-pitch-group = Everyone walks one hidden labyrinth. You say where you go, and are told what happens.
game-pitch-race = Everyone walks their own copy of one hidden labyrinth. Find the exit in the fewest moves. You have one try.
game-pitch-daily = { game-pitch-race }
game-pitch-duel = Each of you makes a labyrinth and walks the other's blind. Fewer moves win.
game-pitch-solo = This game is for one person, and its seat is free.
game-join = Join
game-no-seats = All the seats are taken.
game-have-seat = Already playing on another device? There, choose “Game”, then “Private link”, and open that link here.
game-swap-title = Take another seat?
game-swap-yes = Change seats
game-to-seat = Back to my seat
game-to-referee = Open the referee's view

## What the game is waiting for

game-going-on = The game is on
game-goal = Explore the labyrinth
game-your-turn = Your turn
game-round = Round { $round }
game-awaits = Waiting for { $names }
game-and-others = { $shown } and { $count } more
game-first-order = Make your first move
game-awaits-start = Waiting for the start
game-gathered = Here: { $names }.
game-starts-when = The game starts when { $count ->
        [one] { $count } player has
       *[other] { $count } players have
    } moved, or by { $moment }.
game-draw-yours = Make your labyrinth
game-awaits-labyrinths = Waiting for both labyrinths
game-paused = Paused by the referee
game-asleep = You are asleep: move to wake
game-late = You were late: move to rejoin
game-joining = Move to enter the labyrinth
game-piloted = A bot has your seat
game-exploring = A bot is exploring
game-reconnecting = No connection. Trying again…
game-verdict-you-won = You won!
game-verdict-won = { $name } wins
game-verdict-draw = A draw
game-verdict-escaped = You escaped in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }!
game-verdict-perished = You perished
game-verdict-resigned = You are out of the game
game-verdict-closed = The game closed before you got out
game-verdict-timed_out = Your time ran out
game-verdict-removed = The referee took you out
game-verdict-over = The game is over

## The screen's parts

game-tab-reports = Reports
game-tab-players = Players
game-tab-game = Game
game-tab-powers = Referee
game-view-notebook = Notebook
game-view-truth = True map
game-view-rival = Rival's run
game-view-first = First labyrinth
game-view-second = Second labyrinth
game-news = News
game-chronicle = Chronicle
game-to-beat = To beat: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
game-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
game-earlier = Show earlier
game-replay = Replay
game-record = Record
game-record-hint = Save every order and report, to check with “labirint verify”
game-yesterday = Yesterday's results
game-today = Today's labyrinth

## Players

game-players = Players
game-nobody-yet = Nobody has joined yet.
game-you = (you)
game-guest = the guest
game-unlisted = and { $count } more
game-mark-left = left
game-mark-first = acts first
game-mark-awaited = thinking
game-mark-ready = ready
game-mark-asleep = asleep
game-mark-late = late
game-mark-joining = not on the board yet
game-mark-piloted = a bot plays
game-mark-running = walking
game-mark-drawing = drawing
game-mark-locked = ready
game-mark-winner = winner
game-results = Results
game-results-place = Place
game-results-number = { "#" }
game-results-name = Player
game-results-moves = Moves
game-outcome-perished = perished
game-outcome-resigned = resigned
game-outcome-closed = did not finish
game-outcome-timed_out = out of time
game-outcome-removed = removed

## What every player is told

game-about = About this game
game-fact-organiser-referee = The organiser is a referee, and sees everything.
game-fact-organiser-player = The organiser plays too, and is not shown the map.
game-fact-heir = The organiser has left, and { $name } has taken over.
game-fact-organiser-nobody = This game has no organiser.
game-fact-uploaded = The map was uploaded, so the organiser may know it.
game-fact-generated = The server made the map. Preset: “{ $preset }”.
game-fact-drawn-by = { $name } brought their own labyrinth.
game-fact-generated-for = { $name } had the server make a labyrinth.
game-fact-terms-standard = Both labyrinths are standard: 20 by 20, with the usual objects.
game-fact-terms-any = Any fair labyrinth will do.
game-fact-terms-small = A labyrinth is fair, and at most { $width } by { $height }.
game-fact-extra-lives = Extra lives for { $name }: { $count }.
game-fact-run-deadline = Whoever takes more than { $span } over a labyrinth or a move is out.
game-fact-pace = Latecomers get { $span }, then { $burst ->
        [one] { $burst } round is
       *[other] { $burst } rounds are
    } played without them. After { $missed ->
        [one] { $missed } miss
       *[other] { $missed } misses in a row
    } nobody waits for them.
game-fact-closes = The race closes: { $moment }. Until then the map is secret.
game-fact-open-log = Open log: everyone reads everyone's orders and reports.
game-fact-private = Other players do not get your reports.
game-fact-paper = Paper only: the notebook does not draw itself.
game-options = Options
game-commitment = Commitment
game-commitment-of = Commitment of { $name }
game-commitment-hint = This fingerprint fixes the map and the dice before play. Afterwards, “labirint verify” checks the game's record against it.

## Links

game-invite = Invite
game-invite-title = Invitation
game-invite-hint = Send friends this link, or let them scan the code. They need only a name.
game-invite-rival = Invite your rival
game-qr = The link as a QR code
game-link-local = This link works only on this computer. For friends on your network, start the server with
game-private-link = Private link
game-private-link-hint = It opens your place in this game on another device. Keep it to yourself: whoever has it can act as you.

## A duel's labyrinths

game-hand-in = A labyrinth for your rival
game-hand-in-hint = Draw it, let the server make one, or upload it.
game-draw = Draw it
game-difficulty = Difficulty
game-generate = Make one for me
game-lock = Lock it
game-lock-title = Hand in “{ $name }”?
game-lock-hint = Once locked, it cannot be changed.
game-locked = Your labyrinth is locked. The runs start when your rival's is too.

## Telegram

game-telegram-join = Join in Telegram instead
game-telegram-link = Link to Telegram
game-telegram-hint = The bot will tell you when it is your turn, and take your orders too. Open it and press Start. The link works once.
game-telegram-open = Open Telegram
