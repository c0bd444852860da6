## What the marks mean

notebook-you = you
notebook-walked = you have been here
notebook-dots = a dot for each visit
notebook-seen = known, but not entered
notebook-origin = the scrap begins here
notebook-spent = used up
notebook-destroyed = blown up
notebook-death = you died here
notebook-dropped = you left something
notebook-found = you found something
notebook-beast-near = a beast was near
notebook-saw-someone = you saw someone
notebook-thrown-died = not Orodruin
notebook-thrown-destroyed = a false ring was thrown in
notebook-thrown-won = Orodruin
notebook-side-unknown = not tried
notebook-side-open = open
notebook-side-wall = wall
notebook-side-blocked = wall or volcano
notebook-side-blasted = wall blown up
notebook-side-outer = outer wall
notebook-way = the thread leads this way
notebook-bearing = the compass points this way
notebook-path = your waiting program
notebook-pencil-key = your pencil
notebook-echo = follows if the sheet repeats as you marked
notebook-legend = What the marks mean
notebook-side = { $direction ->
        [N] north
        [E] east
        [S] south
       *[W] west
    }: { $side }
notebook-visits = { $count ->
        [one] { $count } visit
       *[other] { $count } visits
    }
notebook-heap = { $what }: { $things }
notebook-arrows = { $count ->
        [one] { $count } arrow
       *[other] { $count } arrows
    }
notebook-axes = { $count ->
        [one] an axe
       *[other] { $count } axes
    }
notebook-rings = { $count ->
        [one] a ring
       *[other] { $count } rings
    }
notebook-hurt = { $count ->
        [one] costs { $count } life
       *[other] costs { $count } lives
    }
notebook-unknown-cell = Nothing is known of this cell.

## The notebook

notebook-title = Notebook
notebook-canvas = Notebook: { $scrap }. Shift and an arrow pick a cell, Enter acts on it; plus and minus zoom, 0 shows everything.
notebook-canvas-still = Notebook: { $scrap }. Arrows move the view; plus and minus zoom, 0 shows everything.
notebook-tools = Notebook tools
notebook-more = More
notebook-find-me = Show where I am
notebook-show-all = Show the whole scrap
notebook-zoom-in = Zoom in
notebook-zoom-out = Zoom out
notebook-undo = Undo
notebook-redo = Redo
notebook-cancel = Cancel
notebook-done = Done
notebook-first-tip = The notebook draws itself as you walk. Tap a cell to get the way there.
notebook-back = Back to me
notebook-route = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, ready in the order box.
notebook-route-risky = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, through danger: no safe way is known.
notebook-no-route = No way there is known.
notebook-unsaved = Not saved yet: { $reason }
notebook-stale = Not up to date: { $reason }
notebook-save-png = Save as PNG
notebook-save-svg = Save as SVG

## Scraps

notebook-scrap = Scrap { $number }
notebook-scrap-merged = Scraps { $number }
notebook-short = No. { $number }
notebook-page = Page { $number }
notebook-scraps = Scraps
notebook-pages = Pages
notebook-scraps-button = { $scrap }. All scraps: { $count }
notebook-new-page = New page
notebook-began-start = from the start
notebook-began-river = after the river
notebook-began-death = after a death
notebook-began-ring = after a false ring
notebook-cells = { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
notebook-rounds = rounds { $first }–{ $last }
notebook-steps = steps { $first }–{ $last }
notebook-you-are-here = you are here
notebook-has-clash = has a clash
notebook-search = Number or note
notebook-sort = Sorting
notebook-sort-recent = Newest first
notebook-sort-size = Largest first
notebook-sort-landmarks = Most landmarks
notebook-filter = Only scraps with
notebook-none-found = No scrap is like that.
notebook-show-more = Show more ({ $count })
notebook-lay = Lay on top
notebook-lay-scrap = Lay { $scrap } on top
notebook-part = Part the scraps
notebook-part-latest = Take off the last merged scrap

## Fitting

notebook-drag = Drag the scrap to where it fits.
notebook-fit-agree = { $count ->
        [one] { $count } cell agrees
       *[other] { $count } cells agree
    }
notebook-fit-clash = { $count ->
        [one] { $count } cell clashes
       *[other] { $count } cells clash
    }
notebook-turn = Turn
notebook-mirror = Mirror
notebook-merge = Merge
notebook-merge-anyway = Merge in spite of the clash?
notebook-merge-anyway-text = The reports prove that these scraps do not lie like this. You can undo the merge.
notebook-clash = The red cells clash: a merge or a mark is wrong.
notebook-hint = Hint
notebook-hints-title = Placements that fit
notebook-hints-about = None of these clashes with the reports, but not all of them need be true. The more cells agree, the likelier it is.
notebook-hints-none = Nothing fits well enough yet. Walk a little further.
notebook-hints-partial = { $count ->
        [one] The smallest scrap was not tried.
       *[other] The { $count } smallest scraps were not tried.
    }
notebook-hint-number = Hint { $number } of { $count }
notebook-hint-repeat = The scrap repeats itself
notebook-same = Mark two cells as one
notebook-same-first = Tap a cell that you think is drawn twice.
notebook-same-second = Now tap its twin.
notebook-same-keep = Mark
notebook-same-forget = Remove the “same cell” marks

## The pencil

notebook-pencil = Pencil
notebook-tool-wall = Draw walls
notebook-tool-way = Draw a path
notebook-tool-mark = Put marks
notebook-tool-note = Write a note
notebook-tool-eraser = Erase
notebook-tip-wall = Tap a side, or drag along the lines. Two fingers move the paper.
notebook-tip-way = Drag from cell to cell.
notebook-tip-mark = Tap a cell to put the mark. Press the tool again for another mark.
notebook-tip-note = Tap a cell to write on it.
notebook-tip-eraser = Tap or drag over your pencil marks.
notebook-choose-mark = Choose a mark
notebook-mark-question = question mark
notebook-mark-cross = cross
notebook-mark-dot = dot
notebook-note = Note
notebook-note-save = Write it down
notebook-paper = Paper
notebook-paper-about = The notebook stops drawing itself, and you map with the pencil.
notebook-paper-required = This game is played on paper.
notebook-paper-tip = Plain paper: take the pencil and draw the map yourself.

## Errors

notebook-paper-only = This game is played on paper, so the notebook works nothing out.
notebook-no-scrap = There is no scrap { $number } in this notebook.
notebook-no-turning = In this game north is the same everywhere, so a scrap cannot be turned or repeat itself.
notebook-full = The notebook holds at most { $limit } { $kind ->
        [merges] merges
        [same] “same cell” marks
        [lines] pencil lines
       *[marks] marks and notes
    }. Remove some to go on.
