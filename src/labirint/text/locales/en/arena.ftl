## The table

arena-playing = Playing
arena-title = { $game }, preset { $preset }, games: { $games }, seed { $seed }
arena-bot = Bot
arena-won = Won, %
arena-mean = Mean length
arena-median = Median
arena-deaths = Deaths a seat
arena-note = In brackets: 95% confidence intervals. A game is cut short at turn { $limit }.

## Errors

arena-not-in-game = { $option } is not for this game.
arena-too-few-seats = There are more bots ({ $bots }) than seats ({ $players }). Raise --players.
arena-bot-unknown = There is no bot “{ $bot }”. Choose one of { $known }, or name your own as module:Class.
arena-no-module = There is no module “{ $module }” in { $folder } or among the installed packages.
arena-no-class = The module “{ $module }” has no class “{ $name }”.
arena-no-method = The bot { $bot } has no method { $method }(). A bot needs observe(report) and order().
arena-bot-raised = The bot { $bot } raised { $error }
arena-bad-order = The bot { $bot } ordered { $order }. order() must return a list of 1 to 10,000 steps, such as [Move(N)].
arena-bad-step = The bot { $bot } ordered { $step }, which is no step of this game. The steps are { $known } from labirint.games.steps, with directions from labirint.board.
arena-worker-died = A process that was playing games has died. Run again with --jobs 1 to see why.

## Saved games, and a bot at a live table

arena-saved = Saved. Give this database to “labirint serve --db”, and open one of these paths there:
arena-seated = { $name } has a seat. If the bot stops, start it again with --token={ $token }
arena-bad-address = “{ $address }” is not a server’s address, such as http://127.0.0.1:8000.
arena-no-server = The server at { $address } does not answer: { $reason }
arena-not-a-server = What answers at { $address } is not a labirint server.
arena-not-a-seat = This token is not a seat’s. Leave out --token to take a new seat.
arena-refused = The server has refused. { $reason }
