## The start of a fault in a key. A draft from the editor has no lines, and gives 0.

map-at = { $line ->
    [0] Key “{ $key }”
   *[other] Line { $line }, “{ $key }”
}
map-at-drawing = { $line ->
    [0] The labyrinth
   *[other] Line { $line }: the drawing
}
map-faults = { $count ->
    [one] The map has { $count } fault.
   *[other] The map has { $count } faults.
}
map-more-faults = …and more. Mend these first.

## The file

map-file-missing = There is no file “{ $path }”. Check its name and folder.
map-file-is-folder = “{ $path }” is a folder. Name the map's file inside it.
map-file-unreadable = Cannot read “{ $path }”: { $reason }.
map-too-big = The map is larger than 1 MB, which is the limit. Check that this is the right file.
map-empty = The map is empty. It needs the keys format, game and grid; “labirint generate treasure” writes an example.
map-not-text = This is not a plain text file. Save the map as plain text in UTF-8, not as a document or a picture.
map-encoding = Line { $line }: the file is damaged here, or mixes two encodings. Type the line again and save the file as UTF-8.

## TOML

map-syntax = Line { $line }: cannot read “{ $text }”. Write one key = value on a line, with words in quotes and commas between the entries of a list. A comment starts with #.
map-syntax-value = Line { $line }: a value is missing or miswritten in “{ $text }”. Words go in straight quotes, as in game = "ring", and a list ends with ].
map-syntax-bracket = Line { $line }: a comma or a closing bracket is missing before or in “{ $text }”.
map-syntax-braces = Line { $line }: a brace opens in “{ $text }” and does not close. Keep all that is between two braces on one line.
map-syntax-quote = Line { $line }: a quote opens here and never closes. The drawing goes between two lines with three straight quotes: grid = ''' before it and ''' after it.
map-syntax-drawing = Line { $line }: the drawing is outside its quotes. Put the line grid = ''' before it and the line ''' after it.
map-key-twice = Line { $line }: a key is given for the second time in “{ $text }”. Keep one of the two.
map-too-deep = Line { $line }: brackets or dotted keys are nested far deeper than any map needs. Check that this is the right file.
map-number-huge = Line { $line }: this number is far too long. Every number in a map is from 0 to 1,000.

## Keys and values

map-format = { map-at }: a map starts with the line format = { $known }, with no quotes.
map-format-newer = { map-at }: this map is in a newer format, and this version reads format { $known }. Update labirint.
map-grid = { map-at }: the drawing is missing. Put it between the lines grid = ''' and '''.
map-grid-in-section = { map-at }: the drawing comes after a heading in square brackets, and so falls under it. Move every such section to the end of the file.
map-key-missing = { map-at }: this key is missing. Add it.
map-key-unknown = { map-at }: there is no such key here. Remove it, or use one of these: { $keys }.
map-number = { map-at }: write a whole number from { $least } to { $most }, without quotes.
map-text = { map-at }: write a text in quotes, of at most { $most } characters.
map-choice = { map-at }: write one of these, with its quotes: { $choices }.
map-list = { map-at }: write a list, such as { $key } = { $example }.
map-table = { map-at }: write keys and values in braces, such as {"{"} key = value {"}"}.
map-cell-name = { map-at }: name a cell in quotes, from "A1" to "{ $last }".
map-cell-off-sheet = { map-at }: the sheet has no cell “{ $text }”. Write the column in Latin letters and then the row, from A1 to { $last }.
map-cell-twice = { map-at }: cell { $cell } is described for the second time. Keep one entry.
map-shift = { map-at }: only a torus has a shift. Remove it, or write surface = "torus".
map-surface-pillow = { map-at }: a pillow needs an even number of rows, and this sheet has { $height }. Add or remove a row.
map-surface-triangle = { map-at }: a triangle needs a square sheet, and this one is { $width } by { $height }. Change its size.

## The drawing

map-drawing-start = Line { $line }: the drawing must start with its top edge, a line such as +---+---+.
map-drawing-too-big = Line { $line }: the drawing is { $width } by { $height } cells, and the limit is { $most } by { $most }.
map-drawing-unfinished = Line { $line }: the drawing has no bottom edge. End it with a line of corners, such as +---+---+.
map-drawing-row-missing = Line { $line }: two lines of corners follow each other. Put a row of cells between them; a row with no walls is an empty line.
map-drawing-corners-missing = Line { $line }: a line of corners (+) belongs here. Corners and rows of cells take turns, so add that line or remove the extra one.
map-drawing-corner = Line { $line }: a corner of cell { $cell } is missing. Put + at position { $column }, under the + of the top edge.
map-drawing-wall = Line { $line }, cell { $cell }: “{ $text }” is neither a wall nor an opening. Fill the space between the corners with - or with blanks.
map-drawing-side = Line { $line }, cell { $cell }: “{ $text }” stands where a wall would. Under a + there may be only | or a blank; marks go between them.
map-drawing-shifted = Line { $line }, cell { $cell }: the row has slipped. Add or remove blanks so that each | is under a +.
map-drawing-outside = Line { $line }: “{ $text }” is outside the drawing. Make the line as wide as the top edge.
map-drawing-tabs = Line { $line }: the drawing has tabs, and it is not clear how wide they are. Replace them with blanks.
map-drawing-squeezed = Line { $line }: the drawing has lost its blanks, as happens in chats and forums. Ask for it again as a file or in a code block.
map-mark-unknown = Line { $line }, cell { $cell }: “{ $text }” is not a mark of this game. A cell has at most one of these: { $marks }
map-mark-ambiguous = Line { $line }, cell { $cell }: the Russian letter “{ $text }” is not a mark, though it looks like the Latin B. Write b for a bonus, x for the entrance or o for the exit.
map-mark-lost = Line { $line }, cell { $cell }: the mark became “{ $text }”, as happens when a file is saved in an old encoding. Type it again as one of these: { $marks }

## A map that cannot be played

map-river-wall = Cell { $cell }: the river flows into a wall. Remove the wall, or turn the arrow.
map-river-dry = Cell { $cell }: the river runs dry before it reaches a mouth. Carry it on in { $next }, or put the mouth (~) there.
map-river-circle = Cell { $cell }: the river flows in a circle. Turn an arrow so that it reaches a mouth (~).
map-river-no-flow = Cell { $cell }: the river has no direction here. Give it one.

## A map that is not strict

map-strict-option = The option { $key } is changed. Set it to { $wanted }.

## Generating and finishing

map-recipe = No labyrinth fits these sizes and counts. Ask for a larger one, or for less in it.
map-no-finishing = Maps of this game cannot be finished for you.

## labirint check

map-check-error = { $path }: error: { $fault }
map-check-warning = { $path }: warning: { $fault }
map-check-strict = { $path }: a strict map.
map-check-plays = { $path }: can be played, but is not strict.
map-check-unfair = { $path }: can be walked alone, but is not fair, so no duel or race takes it.

## The map as text

map-key-players = Players: { $players }

## Other programs' mazes

map-maze-too-big = Line { $line }: the drawing is too large. The limit is { $most } by { $most } cells.
map-maze-ragged = Line { $line }: this row of blocks is not as long as the first, which has { $width } signs. Add or remove blanks.
map-import-draft = This is a draft, and cannot be played yet. Name the cells with --entrance and --exit, add --finish, or open it in the editor.
map-import-cell = The maze has no cell “{ $text }”. Its cells go from A1 to { $last }.
map-import-no-doors = A map of this game has no entrance or exit.
