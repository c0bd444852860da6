pad-bomb = Bomb
pad-aim-bomb = Which way do you throw the bomb?
pad-say-bomb = bomb { $way }
