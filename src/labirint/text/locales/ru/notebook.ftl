## Что значат пометки

notebook-you = вы
notebook-walked = здесь вы были
notebook-dots = каждая точка — один заход
notebook-seen = клетка известна, но не пройдена
notebook-origin = начало обрывка
notebook-death = здесь вы погибли
notebook-side-unknown = не проверено
notebook-side-open = проход
notebook-side-wall = стена
notebook-side-blocked = стена или вулкан
notebook-side-blasted = взорванная стена
notebook-side-outer = внешняя стена
notebook-path = ваши ходы по плану
notebook-pencil-key = ваш карандаш
notebook-echo = так выходит, если лабиринт повторяется, как вы отметили
notebook-legend = Что значат пометки
notebook-side = { $direction ->
        [N] север
        [E] восток
        [S] юг
       *[W] запад
    }: { $side }
notebook-visits = { $count ->
        [one] { $count } заход
        [few] { $count } захода
       *[many] { $count } заходов
    }
notebook-unknown-cell = Об этой клетке ничего не известно.

## Блокнот

notebook-title = Блокнот
notebook-canvas = Блокнот: { $scrap }. Shift со стрелкой выбирает клетку, Enter — действие с ней; плюс и минус меняют масштаб, 0 показывает всё.
notebook-canvas-still = Блокнот: { $scrap }. Стрелки двигают лист; плюс и минус меняют масштаб, 0 показывает всё.
notebook-tools = Инструменты блокнота
notebook-more = Ещё
notebook-find-me = Показать, где я
notebook-show-all = Показать обрывок целиком
notebook-zoom-in = Крупнее
notebook-zoom-out = Мельче
notebook-undo = Отменить
notebook-redo = Вернуть
notebook-cancel = Отмена
notebook-done = Готово
notebook-tip-first = Блокнот рисует карту сам.
notebook-tip-new-scrap = { $began ->
        [river] Вас унесла река
        [death] Вы ожили в другом месте
       *[ring] Фальшивое кольцо вас куда-то забросило
    }, поэтому начат новый обрывок.
notebook-tip-merge = Когда узнаете место, перетащите сюда старый из угла.
notebook-back = Вернуться к себе
notebook-route = { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
notebook-route-untried = { $count ->
        [1] Один ход наугад.
        [one] { $count } ход, последний — наугад.
        [few] { $count } хода, последний — наугад.
       *[many] { $count } ходов, последний — наугад.
    }
notebook-route-risky = Осторожно: { $dangers }.
notebook-route-unexplored = Путь идёт через клетки, где вы не были.
notebook-route-ready = Приказ готов, осталось отправить.
notebook-route-appends = Приказ готов, он продолжит вашу программу.
notebook-route-replaces = Приказ готов, он заменит вашу программу.
notebook-route-box-taken = Поле занято другим приказом. Нажмите ещё раз, когда оно освободится.
notebook-route-queued = Ваша программа и так заканчивается здесь.
notebook-no-route = Путь туда пока неизвестен.
notebook-unsaved = Пока не сохранено: { $reason }
notebook-stale = Рисунок устарел: { $reason }
notebook-save-png = Сохранить в PNG
notebook-save-svg = Сохранить в SVG

## Обрывки

notebook-scrap = Обрывок { $number }
notebook-scrap-merged = Обрывки { $number }
notebook-page = Лист { $number }
notebook-scraps = Обрывки
notebook-pages = Листы
notebook-scraps-button = { $scrap }. Всего: { $count }
notebook-new-page = Новый лист
notebook-began-start = с начала игры
notebook-cells = { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[many] { $count } клеток
    }
notebook-rounds = раунды { $first }–{ $last }
notebook-steps = шаги { $first }–{ $last }
notebook-you-are-here = вы здесь
notebook-has-clash = есть противоречие
notebook-search = Номер или заметка
notebook-sort = Сортировка
notebook-sort-recent = Сначала новые
notebook-sort-size = Сначала большие
notebook-sort-landmarks = Больше примет
notebook-filter = Только обрывки, где есть
notebook-none-found = Таких обрывков нет.
notebook-show-more = Показать ещё ({ $count })
notebook-lay = Наложить
notebook-lay-scrap = Наложить: { $scrap }
notebook-part = Расклеить обрывки
notebook-part-latest = Отклеить последний обрывок

## Склейка

notebook-drag = Перетащите обрывок туда, где он подходит.
notebook-fit-agree = { $count ->
        [one] Сходится { $count } клетка
        [few] Сходятся { $count } клетки
       *[many] Сходятся { $count } клеток
    }
notebook-fit-clash = { $count ->
        [one] Не сходится { $count } клетка
        [few] Не сходятся { $count } клетки
       *[many] Не сходятся { $count } клеток
    }
notebook-turn = Повернуть
notebook-mirror = Отразить
notebook-merge = Склеить
notebook-merged = Склеено! Теперь на карте { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[many] { $count } клеток
    }.
notebook-merge-anyway = Склеить, хотя не сходится?
notebook-merge-anyway-text = По отчётам видно, что так эти обрывки лежать не могут. Склейку можно будет отменить.
notebook-clash = Красные клетки не сходятся: в склейке или отметке ошибка.
notebook-rearranged = Обрывки только что склеили или расклеили в другом окне. Взгляните ещё раз.
notebook-hint = Подсказка
notebook-hints-title = Что подходит
notebook-hints-about = Эти варианты не противоречат отчётам, но совпадение бывает и случайным. Шанс показывает, как часто такие подсказки оказывались верны в пробных играх; в большом лабиринте он ниже.
notebook-hints-none = Пока ничего не подходит. Пройдите ещё немного.
notebook-hints-partial = Не проверены самые маленькие обрывки: { $count }.
notebook-hint-number = Подсказка { $number } из { $count }
notebook-hint-chance = шанс около { $chance }%
notebook-hint-guess = просто догадка
notebook-hint-repeat = Обрывок повторяет сам себя
notebook-same = Отметить повтор клетки
notebook-same-first = Нажмите на клетку, которая, по-вашему, нарисована дважды.
notebook-same-second = Теперь нажмите на её двойника.
notebook-same-keep = Отметить
notebook-same-forget = Убрать отметки повторов

## Карандаш

notebook-pencil = Карандаш
notebook-tool-wall = Стены
notebook-tool-way = Путь
notebook-tool-mark = Значки
notebook-tool-note = Заметка
notebook-tool-eraser = Ластик
notebook-tip-wall = { $pointer ->
        [finger] Нажмите на сторону клетки или ведите по линиям. Лист двигают двумя пальцами.
       *[mouse] Щёлкните по стороне клетки или ведите по линиям. С нажатым Shift двигается лист.
    }
notebook-tip-way = Ведите от клетки к клетке.
notebook-tip-mark = Нажмите на клетку. Другой значок можно выбрать той же кнопкой наверху.
notebook-tip-note = Нажмите на клетку, чтобы подписать её.
notebook-tip-eraser = Нажмите на карандашную пометку или проведите по ней.
notebook-choose-mark = Выберите значок
notebook-mark-question = вопрос
notebook-mark-cross = крестик
notebook-mark-dot = точка
notebook-note = Текст
notebook-note-numbered = Текст { $number }
notebook-note-public = Заметки и рисунки карандашом будут видны всем в повторе игры.
notebook-note-title = Заметка к клетке
notebook-note-save = Записать
notebook-paper = Как на бумаге
notebook-paper-about = Блокнот перестаёт рисовать сам, и карту вы ведёте карандашом.
notebook-paper-required = В этой игре карту рисуют вручную.
notebook-paper-tip = Чистый лист: возьмите карандаш и рисуйте карту сами.

## Ошибки

notebook-paper-only = В этой игре карту рисуют вручную, поэтому блокнот ничего не подсказывает.
notebook-too-many-notes = Для картинки PNG заметок слишком много. Сохраните её как SVG.
notebook-no-scrap = В этом блокноте нет обрывка { $number }.
notebook-no-turning = В этой игре север везде один, поэтому обрывок нельзя повернуть и повторяться он не может.
notebook-full = В блокноте помещается не больше { $limit } { $kind ->
        [merges] склеек
        [same] отметок «та же клетка»
        [lines] карандашных линий
       *[marks] значков и заметок
    }. Уберите лишнее, чтобы продолжить.

## Лист, если размер лабиринта известен

notebook-board = Лист
notebook-to-board = Вернуться к листу
notebook-scrap-of = { $name }, обрывок { $number }
notebook-name-a-cell = Нажмите, где начнёте. Это тайна.
notebook-named = Вы начинаете с { $cell }.
notebook-places = { $count ->
        [1] место известно точно
       *[other] возможных мест: { $count }
    }
notebook-place = Здесь может лежать: место { $number } из { $count }
notebook-no-place = Здесь он лежать не может
notebook-next-place = Другое место
notebook-own = Мой блокнот
notebook-own-text = В нём видно стартовую клетку. Смотрит только { $name }, остальные отворачиваются!
notebook-own-yes = Показать
notebook-own-hide = Спрятать мой блокнот
