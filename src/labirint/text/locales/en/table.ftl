table-game-unknown = There is no game called “{ $game }”. The games are: { $known }.
table-mode-unknown = This game cannot be played as “{ $mode }”.
table-wrong-game = This is a map for { $game ->
        [ring] Ring
       *[treasure] Treasure
    }, not for the game chosen.
table-too-large-for-terms = The duel’s terms allow at most { $width } by { $height } cells.
table-too-many-beasts = A map with more than { $limit } beasts can be played only at the referee’s desk.
table-option-unknown = This game has no option “{ $option }”. Its options are: { $known }.
table-option-number = The option “{ $option }” must be a whole number from { $least } to { $most }.
table-option-choice = The option “{ $option }” must be one of: { $choices }.

table-name-empty = A name is needed.
table-name-too-long = A name has at most { $limit } characters.
table-name-unprintable = A name cannot have line breaks or control characters.
table-name-marks = A name cannot have a colon, or start with # or /.
table-name-taken = The name “{ $name }” is taken in this game. Choose another.
table-no-such-player = There is no player called “{ $name }”.
table-has-left = { $name } has left the game.
table-full = The game is full: it has { $limit } seats.
table-solo = This game is for one person, and its seat is taken.

table-over = The game is over.
table-not-over = The game is not over yet.
table-run-over = The run is over for { $name }.
table-not-started = The runs start when both labyrinths are locked.
table-already-started = The game has already started.
table-already-locked = Your labyrinth is already locked, and cannot be changed.
table-duel-has-started = The duel has started, so it cannot be called off. You can resign.
table-rematch-exists = A rematch has already been offered.
table-paused = The game is paused.
table-not-paused = The game is not paused.
table-not-due = Nothing is due yet.
table-not-in-this-game = That cannot be done in this game.
table-moved-since = You are no longer where you were when you wrote this order, so it was not played. Read the new reports, and send it again if you still want it.
table-bot-too-late = The game no longer waits for this bot’s order.
table-no-autopilot = Bots may not play for people in this game.
table-program-too-long = With this order the program would have { $steps } steps; the most is { $limit }.
table-round-count = The number of rounds must be from 1 to { $limit }.
table-no-cow = There is no cow in this labyrinth.
table-cow-route = The cow can only move and wait.
