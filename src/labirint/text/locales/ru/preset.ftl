## Ring

preset-evening = На вечер
preset-evening-about = Все звери и склеенные края, но лист поменьше: компания доиграет за один раз.
preset-first = Первая игра
preset-first-about = Небольшой лабиринт, чтобы освоиться в одиночку: одно кольцо, один вулкан и один медлительный назгул.
preset-classic = Классика
preset-classic-about = Игра в исходном виде: долгая и опасная, лучше всего идёт по переписке.

## Treasure

preset-normal = Средний
preset-normal-about = Стандартный лабиринт 20 на 20 средней сложности.
preset-easy = Лёгкий
preset-easy-about = Стандартный лабиринт, в котором выход находится быстрее обычного.
preset-hard = Трудный
preset-hard-about = Стандартный лабиринт, в котором долго блуждает даже сильный бот.
preset-kids = Детский
preset-kids-about = Маленький лабиринт на десять минут, опасностей в нём немного.
preset-standard = Наудачу
preset-standard-about = Любой стандартный лабиринт: может попасться и лёгкий, и трудный.

preset-unknown = В этой игре нет варианта «{ $preset }». Выберите один из этих: { $known }.
preset-no-surface = Поверхность можно выбрать только в «Кольце». В «Сокровищах» лабиринт всегда плоский.

## What a preset changes

preset-size = Поле { $width } на { $height }
preset-cells = Около { $cells } { $cells ->
        [one] клетки
       *[other] клеток
    }
preset-never-glued = Края не склеены
preset-always-glued = Склеенные края есть всегда
preset-fewer-loops = Больше тупиков
preset-more-doors = У вулканов больше входов
preset-par = Норма ходов: от { $least } до { $most }
preset-count = { $thing }: { $count } вместо { $usual }
preset-count-volcanoes = Вулканов
preset-count-false-rings = Фальшивых колец
preset-count-axes = Топоров
preset-count-arrows = Стрел в лабиринте
preset-count-bears = Медведей
preset-count-nazguls = Назгулов
preset-count-gollums = Голлумов
preset-count-cows = Коров
preset-count-rooms = Комнат сокровищ
preset-count-chests = Сундуков
preset-count-pits = Ям
preset-count-stakes = Клеток с кольями
preset-count-river = Клеток реки
preset-count-bonuses = Бонусов
preset-count-aids = Аптечек
preset-count-monsters = Монстров
preset-count-depots = Складов

## Bots

preset-bot-weak = Слабый бот
preset-bot-medium = Средний бот
preset-bot-strong = Сильный бот
preset-bot-unknown = Бота уровня «{ $strength }» нет. Выберите один из этих: { $known }.
