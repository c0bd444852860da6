daily-not-in-archive = That day is not in the archive. It has the last { $days } days, each from an hour after it ends.
daily-earlier-title = Archive · { $date }
daily-title = Daily labyrinth
daily-lead = The same for everybody, and one try. Get out each day to keep your streak.
daily-play = Play today's
daily-see = Your result and the table
daily-streak = { $count ->
    [one] { $count } day in a row
   *[other] { $count } days in a row
}
daily-figure-streak = your streak
daily-figure-best = your longest
daily-waits = today's is waiting
daily-done = today's is done
daily-next = The next one comes { $day ->
    [today] today
   *[tomorrow] tomorrow
} at { $time }, in
daily-days = Day by day
daily-archive-hint = Earlier days are for practice, and do not count for the streak.
daily-today = Today
daily-moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
daily-par = par { $par }
daily-not-out = Did not get out
daily-not-played = Not played
daily-practice = practice
daily-place = place { $place } of { $players }
daily-standing = { $final ->
    [yes] Place { $place } of { $players }
   *[no] Place { $place } of { $players } so far
}
daily-play-day = Play { $date }
daily-table-of = Results of { $date }
daily-earlier = Earlier days
daily-all = Streak and archive
daily-copy = Copy my result
daily-copy-label = Your result, with no spoilers
daily-share-out = Out in { daily-moves }{ $against ->
    [under] , under par 🏆
    [level] , level with par 🎯
   *[other] {" "}🚪
}
daily-share-lost = The labyrinth won this time 🌀
