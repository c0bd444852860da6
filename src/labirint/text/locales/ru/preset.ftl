preset-unknown = В этой игре нет варианта «{ $preset }». Выберите один из этих: { $known }.
preset-no-surface = В этой игре лабиринт всегда плоский.

## What a preset changes

preset-size = Поле { $width } на { $height }
preset-count = { $thing }: { $count } вместо { $usual }

## Bots

preset-bot-weak = Слабый бот
preset-bot-medium = Средний бот
preset-bot-strong = Сильный бот
preset-bot-own = Самодельный бот
preset-bot-unknown = Бота уровня «{ $strength }» нет. Выберите один из этих: { $known }.
