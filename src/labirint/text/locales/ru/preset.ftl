## Ring

preset-evening = На вечер
preset-evening-about = Все звери и склеенные края, но лист поменьше: компания доиграет за один раз.
preset-first = Первая игра
preset-first-about = Небольшой и нестрашный лабиринт, чтобы освоиться в одиночку.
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

## Bots

preset-bot-weak = Слабый бот
preset-bot-medium = Средний бот
preset-bot-strong = Сильный бот
preset-bot-unknown = Бота уровня «{ $strength }» нет. Выберите один из этих: { $known }.
