record-not-a-record = Этот файл — не сохранённая игра labirint.
record-newer-format = Игра сохранена в формате { $format }, а эта версия его не знает. Обновите labirint.
record-damaged = Сохранённая игра повреждена в строке { $line }.
record-damaged-state = Сохранённая игра повреждена: не удаётся прочитать карту или состояние.
record-in-use = Файл { $path } уже открыт другим ведущим. Сначала закройте его там.
record-unusable = Не удаётся работать с файлом { $path }: { $reason }.
record-not-a-commitment = «{ $text }» — не отпечаток. Нужны все 64 его знака: цифры и латинские буквы от a до f.
record-nothing-to-undo = Отменять нечего.
record-no-such-round = Такого раунда нет. Последний — { $last }.

record-other-commitment =
    Отпечаток не совпал: карта, настройки или зерно были изменены.
    Обещано: { $promised }
    Получено: { $found }
record-report-differs =
    Первое расхождение — в строке { $line }: отчёт игроку { $name } за раунд { $round }.
    Записано: { $recorded }
    По правилам: { $due }
record-command-refused = Первое расхождение — в строке { $line }: правила не допускают такой команды.
record-state-differs = Все отчёты верны, но сохранённое состояние не следует из команд.
record-other-rules = Отпечаток верен, но игра шла по другим правилам (версия { $played }, а сейчас { $ours }), и отчёты расходятся. Проверьте её той версией, в которой играли.
record-verified = Игра честная: каждый отчёт следует из карты, зерна и команд. Команд: { $commands }. Отчётов: { $reports }.
record-commitment = Отпечаток: { $commitment }
record-compare = Сравните его с тем, что вы получили при входе в игру, или передайте тот через --hash.
record-unfinished = Игра ещё не окончена.
