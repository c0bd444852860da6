table-wrong-game-treasure = This is a map for Treasure, not for the game chosen.
table-too-large-for-terms = The duel’s terms allow at most { $width } by { $height } cells.
