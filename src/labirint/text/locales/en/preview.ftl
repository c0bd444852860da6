preview-about = Find your way through a labyrinth that you cannot see
preview-game-about = Come and play in a labyrinth that you cannot see
preview-room = A room for games
preview-room-about = Join once, and play one labyrinth after another
