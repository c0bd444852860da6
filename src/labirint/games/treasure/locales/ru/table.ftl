table-wrong-game-treasure = Это карта для «Сокровищ», а выбрана другая игра.
table-too-large-for-terms = По условиям дуэли лабиринт должен быть не больше { $width } × { $height }.
