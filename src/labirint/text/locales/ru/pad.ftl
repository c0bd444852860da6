pad-label = Шаги
pad-north = Север
pad-east = Восток
pad-south = Юг
pad-west = Запад
pad-wait = Ждать
pad-plan = План
pad-plan-hint = Записывать шаги, чтобы отправить их разом
pad-erase = Стереть последний шаг

pad-aim-move = «{ $attack }». Теперь шаг: куда?

## These are sent as orders, so the order reader must understand them.

pad-say-north = на север
pad-say-east = на восток
pad-say-south = на юг
pad-say-west = на запад
pad-say-wait = жду
