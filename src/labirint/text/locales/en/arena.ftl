## The table

arena-playing = Playing
arena-title = { $game ->
        [ring] Ring
       *[treasure] Treasure
    }, preset { $preset }, { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, seed { $seed }
arena-bot = Bot
arena-won = { $game ->
        [ring] Won, %
       *[treasure] Escaped, %
    }
arena-mean = { $game ->
        [ring] Mean rounds
       *[treasure] Mean moves
    }
arena-median = Median
arena-deaths = { $game ->
        [ring] Deaths a seat
       *[treasure] Deaths a run
    }
arena-note = In brackets: 95% confidence intervals. { $game ->
        [ring] A game is cut short at round { $limit }.
       *[treasure] A run is cut short at step { $limit }. Moves leave out the runs that perished.
    }

## Errors

arena-ring-only = { $option } is for Ring only.
arena-too-few-seats = There are more bots ({ $bots }) than seats ({ $players }). Raise --players.
arena-bot-unknown = There is no bot “{ $bot }”. Choose one of { $known }, or name your own as module:Class.
arena-no-module = There is no module “{ $module }” in { $folder } or among the installed packages.
arena-no-class = The module “{ $module }” has no class “{ $name }”.
arena-no-method = The bot { $bot } has no method { $method }(). A bot needs observe(report) and order().
arena-bot-raised = The bot { $bot } raised { $error }
arena-bad-order = The bot { $bot } ordered { $order }. order() must return a list of 1 to 10,000 steps, such as [Move(N)].
arena-bad-step = The bot { $bot } ordered { $step }, which is no step of this game. The steps are { $known } from labirint.games.steps, with directions from labirint.board.
arena-worker-died = A process that was playing games has died. Run again with --jobs 1 to see why.
