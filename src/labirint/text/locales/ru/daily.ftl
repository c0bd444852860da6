daily-not-in-archive = Этого дня нет в архиве. Там последние { $days } дней, и каждый попадает туда через час после своего конца.
daily-earlier-title = Архив · { $date }
daily-title = Лабиринт дня
daily-lead = Один на всех, и попытка одна. Выбирайтесь каждый день, чтобы не прервать серию.
daily-play = Пройти сегодняшний
daily-see = Ваш результат и таблица
daily-streak = { $count ->
    [one] { $count } день подряд
    [few] { $count } дня подряд
   *[many] { $count } дней подряд
}
daily-figure-streak = ваша серия
daily-figure-best = самая длинная
daily-waits = сегодняшний ждёт
daily-done = сегодняшний сыгран
daily-next = Следующий появится { $day ->
    [today] сегодня
   *[tomorrow] завтра
} в { $time }, через
daily-days = День за днём
daily-archive-hint = Прошлые дни — для тренировки, в серию они не идут.
daily-today = Сегодня
daily-moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
daily-par = норма { $par }
daily-not-out = Выйти не удалось
daily-not-played = Не сыгран
daily-practice = тренировка
daily-place = { $place }-е место из { $players }
daily-standing = { $final ->
    [yes] { $place }-е место из { $players }
   *[no] Пока { $place }-е место из { $players }
}
daily-play-day = Пройти: { $date }
daily-table-of = Результаты: { $date }
daily-earlier = Более ранние дни
daily-all = Серия и архив
daily-copy = Скопировать итог
daily-copy-label = Ваш результат, без подсказок
daily-share-out = Выход за { daily-moves }{ $against ->
    [under] , лучше нормы 🏆
    [level] , точно в норму 🎯
   *[other] {" "}🚪
}
daily-share-lost = На этот раз победил лабиринт 🌀
