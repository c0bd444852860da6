preset-unknown = There is no preset “{ $preset }” in this game. Choose one of: { $known }.
preset-no-surface = This game’s labyrinth is always flat.

## What a preset changes

preset-size = { $width } by { $height } cells
preset-count = { $thing }: { $count } instead of { $usual }

## Bots

preset-bot-weak = Weak bot
preset-bot-medium = Medium bot
preset-bot-strong = Strong bot
preset-bot-own = Somebody’s own bot
preset-bot-unknown = There is no bot of strength “{ $strength }”. Choose one of: { $known }.
