record-not-a-record = This file is not a saved game of labirint.
record-newer-format = This game is saved in format { $format }, which this version cannot read. Update labirint.
record-damaged = The saved game is damaged at line { $line }.
record-damaged-state = The saved game is damaged: its map or state cannot be read.
record-in-use = { $path } is open at another desk. Close that one first.
record-unusable = Cannot use { $path }: { $reason }.
record-not-a-commitment = “{ $text }” is not a commitment. Give all 64 of its characters: digits, and letters from a to f.
record-nothing-to-undo = There is nothing to undo.
record-no-such-round = There is no such round. The last one is { $last }.

record-other-commitment =
    The commitment does not match: the map, the options or the seed have been changed.
    Promised: { $promised }
    Found: { $found }
record-report-differs =
    The first difference is at line { $line }, in the report to { $name } for round { $round }.
    Recorded: { $recorded }
    By the rules: { $due }
record-command-refused = The first difference is at line { $line }: the rules do not allow that command.
record-state-differs = Every report is right, but the stored state is not the one that the commands lead to.
record-other-rules = The commitment holds, but the game was played under other rules (version { $played }; these are version { $ours }), and the reports differ. Check it with the release that hosted it.
record-verified = The game is honest: every report follows from the map, the seed and the commands. Commands: { $commands }. Reports: { $reports }.
record-commitment = Commitment: { $commitment }
record-compare = Compare it with the one that you were given on joining, or pass that with --hash.
record-unfinished = The game is not over yet.
