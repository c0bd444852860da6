desk-commands-terra =
    /start             начать игру; дальше ход играется, как только он получен
    /sleep ИМЯ         не ждать игрока до его следующего приказа
    /who               чей ход
desk-orders-terra = «начинаю с B3», «стреляю вправо, иду вверх, взрываю слева», «по течению», «жду», «сдаюсь».
desk-not-in-game-terra = В «Терре» нет команды /{ $command }. После /start ход играется, как только он получен.
desk-terra-turn = Раунд { $round }, ходит { $name }:
desk-terra-floor = На земле:
desk-terra-blasted = Взорванные стены:
desk-terra-out = вне игры
desk-terra-not-started = ещё не в лабиринте
desk-terra-outside = снаружи
