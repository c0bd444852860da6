## Карта

replay-map-label = Карта, { $width } на { $height }
replay-zoom-in = Приблизить
replay-zoom-out = Отдалить
replay-zoom-fit = Показать всю карту
replay-legend = Что есть на карте

## Поверхности

replay-surface-plane = Обычный лист, обнесённый стеной.
replay-surface-cylinder = Лист свёрнут в трубку. Выйдете за левый край — войдёте с правого, в той же строке.
replay-surface-moebius = Левый и правый края склеены с перекрутом. Выйдете наверху — войдёте внизу, а ваши верх и низ поменяются местами.
replay-surface-torus = Левый край склеен с правым, а верхний с нижним, как у бублика. Выйдете за любой край — войдёте с противоположного.
replay-surface-klein = Верхний край склеен с нижним, а левый с правым — с перекрутом. За боковым краем лабиринт зеркальный: верх и низ меняются местами.
replay-surface-projective = Обе пары краёв склеены с перекрутом. Выйдете за любой край — войдёте с другой стороны от центра, и всё отразится, как в зеркале.
replay-surface-pillow = Верхний край склеен с нижним, а каждый боковой сложен пополам и сшит сам с собой. Выйдете вбок — войдёте с того же края, развернувшись кругом.
replay-surface-triangle = Лист сложен по диагонали и сшит: левый край с нижним, правый с верхним. Выйдете за край — войдёте с соседнего, повернувшись на четверть оборота.
replay-surface-shift = А переход через верхний край сдвигает вправо на { $shift ->
    [one] { $shift } столбец
    [few] { $shift } столбца
   *[many] { $shift } столбцов
}.
replay-ghosts = Показывать, что за краями
replay-ghosts-hint = Бледные копии — тот же самый лист. Края с одинаковыми стрелками склеены.
replay-turned = Повернуть карту по этому компасу
replay-turned-hint = Она ляжет так же, как в блокноте игрока.
replay-compass = { $name }: север на листе { $north }, восток { $east }.
replay-compass-mirrored = Поэтому блокнот получается зеркальным.
replay-compass-key = Остриё на фишке указывает на север, точка — на восток.
replay-way-N = вверху
replay-way-E = справа
replay-way-S = внизу
replay-way-W = слева

## Повтор

replay-title = Повтор: { $title }
replay-to-game = Назад к игре
replay-winner = Побеждает { $name }
replay-secret = Лабиринт пока в тайне. Повтор откроется, когда игра закончится.
replay-no-history = Эта игра шла по прежним правилам или слишком велика для повтора, поэтому видны только карта и последнее положение.
replay-labyrinth-of = Автор — { $name }
replay-nobody = В лабиринте пока никого нет.
replay-pane-map = Карта
replay-pane-story = События
replay-pane-notebook = Блокнот
replay-notebook-of = Блокнот: { $name }
replay-whose-notebook = Чей блокнот
replay-walker = Чьё прохождение
replay-deaths = Кто и как погиб: { $count }
replay-trails = Следы
replay-trail = Последние { $count } ходов
replay-trail-whole = Весь путь
replay-slider = Момент игры
replay-at-round = Раунд { $at } из { $last }
replay-at-step = Шаг { $at } из { $last }
replay-back = Шаг назад
replay-forward = Шаг вперёд
replay-play = Воспроизвести
replay-pause = Пауза
replay-speed = Скорость ×{ $speed }
replay-on-paper = Этот блокнот вели от руки. Записи видны на последнем ходу, когда лабиринт уже открыт.
