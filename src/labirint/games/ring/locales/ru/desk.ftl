desk-commands-ring =
    /run    /играть                 играть, пока у всех, кто не спит, есть ходы
    /round  /раунд [N]              сыграть N раундов, никого не дожидаясь
    /cow    /корова МАРШРУТ         ближайшие ходы коровы, по карте ведущего
    /sleep  /спит ИМЯ               не ждать игрока до следующего приказа
    /who    /кто                    кого ждёт раунд
desk-orders-ring = «3с в», «стреляю на север, иду на юг», «бросаю кольцо», «+ запад», «стоп при стене», «отмена».
desk-cow = Маршрут коровы:
desk-state-round = После раунда { $round }:
desk-state-left = вне игры
desk-state-off-board = вне поля
desk-state-compass = север { $north }, восток { $east }
desk-state-heading = курс { $heading }
desk-state-arrows = { $count ->
    [one] { $count } стрела
    [few] { $count } стрелы
   *[many] { $count } стрел
}
desk-state-floor = На земле:
