setup-heading-solo = Alone or with bots
setup-lead-group = Make the game, and you get a link to send to your friends.
setup-lead-race = Everyone with the link walks the same labyrinth, whenever they like.
setup-lead-duel = Each of you makes a labyrinth and walks the other's blind.
setup-lead-solo = Play at your own pace: the game waits for you.
setup-make = Make the game
setup-more = More settings
setup-game = Game
setup-title = The game's title

setup-role = Your role
setup-role-player = I play
setup-role-player-hint = The map is hidden from you too.
setup-role-referee = I referee
setup-role-referee-hint = You see everything, and do not play.

## The labyrinth

setup-labyrinth = Labyrinth
setup-length-rounds = About { $turns ->
        [one] { $turns } round
       *[other] { $turns } rounds
    }, { $span }
setup-length-moves = About { $turns ->
        [one] { $turns } move
       *[other] { $turns } moves
    }, { $span }
setup-changes = How “{ $preset }” differs from the game as written
setup-own-map = My own map
setup-own-map-hint = From a file or the editor. The players are told that you may know it.
setup-draw = Draw one
setup-map-from = The map is “{ $file }”.
setup-map-ready = The map is the one that you drew.
setup-options-of-map = The map's own options hold, but for those that you change here.
setup-surface = Surface
setup-surface-secret = random, and kept secret

## Time

setup-pace = Pace
setup-pace-live = Live
setup-pace-live-hint = Everyone plays at once, with { $span } to move.
setup-pace-post = By post
setup-pace-post-hint = Everyone orders many turns at once, when they can. The deadline is { $span }.
setup-start_players = Players needed to start
setup-start_after_s = Or start after
setup-round_deadline_s = Wait for latecomers
setup-burst_rounds = Rounds then played without them
setup-sleep_after = Missed deadlines before sleep
setup-closes = The race closes after
setup-unit = Unit of time
setup-unit-seconds = seconds
setup-unit-minutes = minutes
setup-unit-hours = hours
setup-unit-days = days

## The table

setup-bots = Add bots
setup-bot-weak = Weak
setup-bot-medium = Medium
setup-bot-strong = Strong
setup-remove-bot = Remove: { $name }
setup-people-needed = The game starts when { $count ->
        [one] { $count } person has
       *[other] { $count } people have
    } moved.{ $bots ->
        [0] {""}
       *[other] {" "}Bots fill the other places.
    }
setup-public = Public
setup-public-hint = Listed on the home page for anyone to join.
setup-open_log = Open log
setup-open_log-hint = Everyone reads everyone's orders and reports, as on a forum.
setup-autopilot = Bots may stand in
setup-autopilot-hint = A player can let a bot explore, or keep their seat while they are away.
setup-paper = Paper only
setup-paper-hint = The notebook does not draw itself.

## A duel

setup-rival = Rival
setup-rival-friend = A friend, by link
setup-bots-labyrinth = The labyrinth that the bot makes for you
setup-terms = What each of you makes
setup-terms-standard = Standard
setup-terms-standard-hint = 20 by 20, with the usual objects.
setup-terms-any = Any fair one
setup-terms-any-hint = Any size and objects, if it can be escaped.
setup-extra-mine = Extra lives for you
setup-extra-theirs = Extra lives for your rival
setup-run-deadline = Time allowed between moves
setup-generate-title = Hand in a generated labyrinth?
