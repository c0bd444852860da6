desk-commands-treasure =
    /who    /кто                    кто ещё в лабиринте
desk-orders-treasure = «3 на север, восток», «бомба на запад», «стоп при находке», «сдаюсь».
desk-state-walker = { $at }, жизней: { $lives }, бомб: { $bombs }, лестниц: { $ladders }, ходов: { $moves }, { $outcome ->
    [escaped] выход найден
    [perished] гибель
    [resigned] отказ от игры
   *[none] в пути
}
desk-state-broken = взорваны стены
desk-state-destroyed = уничтожено
desk-state-spent = использовано
desk-not-in-game-treasure = Команда /{ $command } есть только в Кольце. В Сокровищах приказ выполняется сразу.
