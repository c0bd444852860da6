## What the marks mean

notebook-you = you
notebook-walked = you have been here
notebook-dots = a dot for each visit
notebook-seen = known, but not entered
notebook-origin = the scrap begins here
notebook-death = you died here
notebook-side-unknown = not tried
notebook-side-open = open
notebook-side-wall = wall
notebook-side-blocked = wall or volcano
notebook-side-blasted = wall blown up
notebook-side-outer = outer wall
notebook-path = your planned moves
notebook-pencil-key = your pencil
notebook-echo = what follows if the map repeats as you marked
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
notebook-tip-first = The notebook draws itself as you walk.
notebook-tip-new-scrap = { $began ->
        [river] The river carried you off
        [death] You came back somewhere else
       *[ring] The false ring threw you somewhere else
    }, so a new scrap begins.
notebook-tip-merge = When you recognise a place, drag the old scrap in from the corner.
notebook-back = Back to where I am
notebook-route = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }.
notebook-route-untried = { $count ->
        [1] One move, into the unknown.
       *[other] { $count } moves, the last into the unknown.
    }
notebook-route-risky = Beware: { $dangers }.
notebook-route-unexplored = It crosses cells that you have not entered.
notebook-route-ready = The order is ready to send.
notebook-route-appends = The order is ready, and will follow your waiting program.
notebook-route-replaces = The order is ready, and will replace your waiting program.
notebook-route-box-taken = The order box is busy with another order. Tap again once it is free.
notebook-route-queued = Your waiting program already ends here.
notebook-no-route = No way there is known.
notebook-unsaved = Not saved yet: { $reason }
notebook-stale = Not up to date: { $reason }
notebook-save-png = Save as PNG
notebook-save-svg = Save as SVG

## Scraps

notebook-scrap = Scrap { $number }
notebook-scrap-merged = Scraps { $number }
notebook-page = Page { $number }
notebook-scraps = Scraps
notebook-pages = Pages
notebook-scraps-button = { $scrap }. All scraps: { $count }
notebook-new-page = New page
notebook-began-start = from the start
notebook-cells = { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
notebook-rounds = rounds { $first }–{ $last }
notebook-steps = steps { $first }–{ $last }
notebook-you-are-here = you are here
notebook-has-clash = has a clash
notebook-search = Number or note
notebook-sort = Sort
notebook-sort-recent = Newest first
notebook-sort-size = Largest first
notebook-sort-landmarks = Most landmarks
notebook-filter = Only scraps with
notebook-none-found = No scrap matches.
notebook-show-more = Show more ({ $count })
notebook-lay = Lay on top
notebook-lay-scrap = Lay { $scrap } on top
notebook-part = Separate the scraps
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
notebook-merged = Merged! The map now has { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }.
notebook-merge-anyway = Merge despite the clash?
notebook-merge-anyway-text = The reports prove that these scraps do not lie like this. You can undo the merge.
notebook-clash = The red cells clash: a merge or a mark is wrong.
notebook-rearranged = The scraps have just been merged or separated elsewhere. Have another look.
notebook-hint = Hint
notebook-hints-title = What fits here
notebook-hints-about = These fit all you have been told, though some may fit by accident. The chance is how often such hints were right in trial games; in a large labyrinth it is lower.
notebook-hints-none = Nothing fits well enough yet. Walk a little further.
notebook-hints-partial = { $count ->
        [one] The smallest scrap was not tried.
       *[other] The { $count } smallest scraps were not tried.
    }
notebook-hint-number = Hint { $number } of { $count }
notebook-hint-chance = about { $chance }% likely
notebook-hint-guess = a mere guess
notebook-hint-repeat = The scrap repeats itself
notebook-same = Mark two cells as one
notebook-same-first = Tap a cell that you think is drawn twice.
notebook-same-second = Now tap its twin.
notebook-same-keep = Mark
notebook-same-forget = Remove the “same cell” marks

## The board, where the labyrinth's size is known

notebook-board = The sheet
notebook-to-board = Back to the sheet
notebook-scrap-of = { $name }, scrap { $number }
notebook-name-a-cell = Tap the cell to start on. It stays secret.
notebook-named = You start on { $cell }.
notebook-places = { $count ->
        [1] its place is proved
       *[other] can lie in { $count } places
    }
notebook-place = It can lie here: place { $number } of { $count }
notebook-no-place = It cannot lie here
notebook-next-place = Next place
notebook-own = My notebook
notebook-own-text = It shows where { $name } started. Everybody else, look away!
notebook-own-yes = Show it
notebook-own-hide = Hide my notebook

## The pencil

notebook-pencil = Pencil
notebook-tool-wall = Walls
notebook-tool-way = Path
notebook-tool-mark = Marks
notebook-tool-note = Note
notebook-tool-eraser = Eraser
notebook-tip-wall = { $pointer ->
        [finger] Tap a side, or drag along the lines. Two fingers move the paper.
       *[mouse] Click a side, or drag along the lines. Hold Shift to move the paper.
    }
notebook-tip-way = Drag from cell to cell.
notebook-tip-mark = Tap a cell to mark it. Press the Marks button again to choose another mark.
notebook-tip-note = Tap a cell to write on it.
notebook-tip-eraser = Tap or drag over your pencil marks.
notebook-choose-mark = Choose a mark
notebook-mark-question = question mark
notebook-mark-cross = cross
notebook-mark-dot = dot
notebook-note = Text
notebook-note-numbered = Text { $number }
notebook-note-public = Notes and pencil marks become public in the game’s replay.
notebook-note-title = Write a note
notebook-note-save = Write it down
notebook-paper = Plain paper
notebook-paper-about = The notebook stops drawing itself, and you map with the pencil.
notebook-paper-required = This game is played on paper.
notebook-paper-tip = Plain paper: take the pencil and draw the map yourself.

## Errors

notebook-paper-only = This game is played on paper, so the notebook works nothing out.
notebook-too-many-notes = There are too many notes for a PNG picture. Save it as SVG.
notebook-no-scrap = There is no scrap { $number } in this notebook.
notebook-no-turning = In this game north is the same everywhere, so a scrap cannot be turned or repeat itself.
notebook-full = The notebook holds at most { $limit } { $kind ->
        [merges] merges
        [same] “same cell” marks
        [lines] pencil lines
       *[marks] marks and notes
    }. Remove some to go on.
