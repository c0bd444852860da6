editor-title = Редактор
editor-undo = Отменить
editor-redo = Вернуть
editor-caught-up = Рисунок изменили в другой вкладке. Теперь он выглядит так — попробуйте ещё раз.
editor-overtaken = Пока вы ждали, рисунок изменился, и он остался таким, как вы нарисовали. Попробуйте ещё раз.
editor-in-the-way = Место занято. Сначала передвиньте или сотрите то, что там стоит.

## Палитра

editor-palette = Инструменты
editor-tool-hand = Выбрать и двигать
editor-tool-wall = Стены
editor-tool-eraser = Ластик
editor-tool-start = Старт
editor-left = осталось поставить: { $count }
editor-excess = лишних: { $count }
editor-placed = поставлено: { $count }
editor-hint-hand = Нажмите на клетку, чтобы настроить её. Тяните предмет или сам лист.
editor-hint-wall = { $pointer ->
    [finger] Ведите по линиям. Нажатие ставит или убирает стену. Два пальца — масштаб.
   *[mouse] Ведите по линиям. Щелчок ставит или убирает стену. Колесо меняет масштаб, с Shift двигается лист.
}
editor-hint-eraser = Проведите по стенам или по тому, что стоит в клетке.
editor-hint-river = Ведите от истока к устью или с любой клетки реки, чтобы перерисовать остаток.
editor-hint-place = Нажмите на клетку.
editor-hint-pile = Каждое нажатие добавляет ещё.
editor-hint-start = Отметьте, где начнёт первый игрок, затем второй и так далее.

## Лист

editor-sheet-label = Лист. Стрелки двигают курсор, Shift со стрелкой ставит или убирает стену, Enter применяет инструмент, Delete очищает клетку.
editor-keys = На листе: стрелки — курсор, Shift+стрелка — стена, Enter — поставить, Delete — очистить. Ctrl+Z — отменить.
editor-cell = Клетка { $cell }
editor-cell-walls = Стены: { $sides }
editor-cell-count = Клеток, не считая скал: { $count }.
editor-set-up = Настроить
editor-clear-cell = Очистить клетку

## Проверка

editor-check = Проверка
editor-terms = Условия
editor-terms-standard = Стандартные
editor-terms-kids = Детские
editor-terms-any = Любой честный лабиринт
editor-ready = Можно играть
editor-plays = Можно играть, есть замечания
editor-unfinished = Ещё не готово
editor-flaws = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
   *[many] { $count } ошибок
}
editor-not-strict = На этой карте можно играть. От классической она отличается вот чем:
editor-left-to-place = Осталось поставить:
editor-best-way = Показать лучший путь без лестницы и бомб: { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}{ $lives ->
    [0] {""}
    [one] , минус { $lives } жизнь
    [few] , минус { $lives } жизни
   *[many] , минус { $lives } жизней
}
editor-par = Норма: { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
editor-par-about = Столько обычно тратит сильный бот, идя вслепую.
editor-no-par = Нормы нет: сильный бот отсюда выбирается редко.
editor-finish = Дорисовать за меня
editor-finish-nothing = Дорисовывать уже нечего.
editor-finish-again = Другой вариант
editor-finish-failed = Дорисовать пока не получается

## Начало и настройки

editor-new = Новая карта
editor-new-hint = Нынешнюю карту вернёт кнопка «Отменить».
editor-preset = Какой лабиринт
editor-blank = Чистый лист
editor-generate = Случайная карта
editor-open = Открыть файл
editor-paste = Или вставьте карту либо лабиринт из другой программы
editor-open-pasted = Открыть текст
editor-opened-as = Открыто как карта для игры «{ $game }».
editor-booklet = Сборник для печати
editor-booklet-hint = Правила, лист игрока и шесть новых лабиринтов, чтобы играть совсем без экрана.
editor-other-game = Это карта для другой игры — «{ $game }». Откройте её в редакторе той игры.
editor-settings = Лист и настройки
editor-map-title = Название
editor-map-author = Автор
editor-width = Столбцов
editor-height = Строк
editor-surface = Поверхность
editor-change-surface = Сменить поверхность
editor-any-surface = любая
editor-shift = Сдвиг в столбцах
editor-options = Настройки правил
editor-apply = Применить

## Готовая карта

editor-walk = Испытать
editor-walker = Испытатель
editor-walk-blind = Вслепую
editor-walk-map = На карте
editor-back = К рисунку
editor-download = Скачать
editor-map-file = Файл карты
editor-map-file-hint = Обычный текст. Его можно снова открыть здесь или провести на нём игру.
editor-host-sheet = Лист ведущего (PDF)
editor-player-sheet = Чистый лист игрока (PDF)
editor-picture = Картинка (PNG)
editor-paper-hint = Распечатайте оба листа — и можно играть за кухонным столом.
editor-paper-unplayable = Чтобы распечатать листы, дорисуйте карту.
editor-challenge = Вызвать друга
editor-host = Провести игру
editor-challenge-duel = Дуэль
editor-challenge-race = Гонка
editor-duel-title = Ваш лабиринт для дуэли
editor-time-left = Осталось:
editor-duel-closed = В этой игре вам больше не нужно рисовать лабиринт.
editor-duel-no-seat = В этом браузере нет вашего места в дуэли. Вернитесь к игре и вступите в неё или откройте свою личную ссылку.
editor-hand-in = Сдать лабиринт
editor-hand-in-title = Сдать этот лабиринт?
editor-hand-in-text = После этого изменить его будет нельзя.
editor-hand-in-yes = Сдать
editor-locking = Сдаём лабиринт…
editor-other-locked = Этот лабиринт не принят: вы уже сдали другой.
editor-duel-kept = Сдать лабиринт в этой дуэли больше нельзя. Ваш рисунок остался здесь.
