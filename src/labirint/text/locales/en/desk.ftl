desk-welcome = { $game }: the referee's desk. Type “NAME: ORDER”, or /help.
desk-not-saved = This game is NOT being saved. To keep a game, start it with --save FILE.
desk-saved = The game is saved in { $path } after every line.
desk-resumed = The game goes on from { $path }.
desk-seat-question = Seat a new player, { $name }? [y/N]
desk-seat-like = There is already a player called { $name }.
desk-help =
    NAME: ORDER        give an order; a new name joins first
    /join NAME         join without an order
    { $commands }
    /programs          each player's waiting steps and stops
    /state [ROUND]     the map with everyone on it, now or after a round
    /log NAME [ROUND]  a player's reports again, with what killed them
    /remove NAME       take a player out for good
    /set OPTION VALUE  change an option from now on; /set alone lists them
    /undo              take back the last line that changed the game
    /hash              the commitment, for the opening post
    /end               end the game now
    /reveal            after the end: the parts of the commitment
    /quit              leave the desk
    Orders: { $orders }
    Answers that start with # are for you alone: do not post them.
desk-commands = /who               who is still playing
desk-orders = “3 north, east”, “resign”.

desk-accepted = Order accepted:
desk-refused = Order refused.
desk-done = Done.
desk-undone = Taken back: { $line }
desk-awaited = Waiting for:
desk-ready = Ready:
desk-asleep = Asleep:
desk-nobody = Nobody is playing.
desk-over = The game is over.
desk-no-program = no steps waiting
desk-no-stops = no stops
desk-picture = The notebook of { $name }: { $path }
desk-no-reports = There are no such reports for { $name }.
desk-commitment =
    The commitment of this game: { $commitment }
    At the end the referee shows the map and the seed, and anyone can check that they were never changed.
desk-revealed = The commitment was { $commitment }. It is the SHA-256 of the text below: a version tag, the seed, the options and the map. To check every report too, run “labirint verify” on the saved game.

desk-two-styles = Choose one of --json and --bbcode.
desk-other-map = The game in { $path } is on another map than { $map }. Give its own map to resume it, or another file to start a new game.
desk-other-seed = The game in { $path } has another seed. Leave out --seed to resume it, or give another file to start a new game.
desk-not-a-desk-game = { $path } is the record of a hosted game, which the desk cannot resume. “labirint verify” can check it.
desk-not-utf8 = This line is not in UTF-8, so it was not played. Save the text as UTF-8 and send it again.
desk-no-name = Whose order is “{ $line }”? Write “NAME: ORDER”, or /help for the commands.
desk-name-or-time = It is unclear where the name ends in “{ $line }”. Write “NAME: ORDER”, with a space after the colon.
desk-quotation = “{ $line }” is part of a quotation, so it was not played. Write “NAME: ORDER”; any /command ends a quotation that was left open.
desk-no-picture = The notebooks' pictures could not be written in { $path }: { $reason }. The line was played.
desk-not-seated = { $name } was not seated, and the order was not played.
desk-not-in-game = There is no /{ $command } in this game.
desk-not-over = The game is not over, so its map and seed are still secret. /end ends it now.
desk-unknown-command = There is no command /{ $command }. /help lists them.
desk-unknown-command-like = There is no command /{ $command }. Did you mean /{ $guess }?
desk-usage = Write it as: /{ $command }{ $command ->
    [round] {" "}or /round N, where N is a whole number
    [state] {" "}or /state ROUND, where ROUND is a whole number
    [log] {" "}NAME or /log NAME ROUND, where ROUND is a whole number
    [set] {" "}OPTION VALUE
    [cow] {" "}ROUTE
    [join] {" "}NAME
    [sleep] {" "}NAME
    [remove] {" "}NAME
   *[other] , with nothing after it
}.
