referee-cow = Маршрут коровы (север вверху карты)
referee-cow-example = 2 на север, жду, восток
referee-route-cow = Отправить корову
referee-cow-set = Маршрут коровы задан.
