## For whoever runs the server

telegram-serve-ready = The Telegram bot is at https://t.me/{ $bot }
telegram-serve-standing-by = Another server on this database runs the Telegram bot @{ $bot }. This one takes over if it stops.
telegram-serve-wrong-token = Telegram does not accept the token in LABIRINT_TELEGRAM_TOKEN, so the bot is off. Copy the token from @BotFather again, and restart. The web game goes on.
telegram-serve-other-poller = Another program is taking this bot’s updates, by polling or by a webhook. Stop it, or give this server a bot of its own. Trying again meanwhile.
telegram-serve-unreachable = Telegram cannot be reached ({ $reason }). The bot keeps trying, and the web game goes on.
telegram-serve-no-library = LABIRINT_TELEGRAM_TOKEN is set, but the bot needs the extra “telegram”: pip install ".[telegram]" in the project’s folder.
telegram-serve-bad-api = LABIRINT_TELEGRAM_API must start with http:// or https://
telegram-serve-bad-proxy = LABIRINT_TELEGRAM_PROXY must be a SOCKS or HTTP proxy with its port, such as socks5://user:password@host:1080 or http://host:3128
telegram-is-off = This server’s Telegram bot is not running.

## Commands

telegram-command-new = Start a game
telegram-command-map = My notebook, as a picture
telegram-command-games = My games: see them and switch
telegram-command-status = Who plays, and who is awaited
telegram-command-invite = A link for friends
telegram-command-web = Open my seat in the browser
telegram-command-go = Terra: give your turn here
telegram-command-say = Say something to the table
telegram-command-mute = Stop hearing this game's talk, or hear it again
telegram-command-talk = Organiser: allow talk, or turn it off
telegram-command-quiet = Only call me to move, or send every report
telegram-command-name = My name in new games
telegram-command-resign = Leave the game
telegram-command-begin = Organiser: start at once
telegram-command-bot = Organiser: add a bot as a player
telegram-command-end = Organiser: end the game
telegram-command-rules = The rules
telegram-command-language = Language · Язык
telegram-command-help = Help

telegram-welcome = What shall we play? If you are new, try Treasure: I will explain as we go.
telegram-help =
    Write your moves as you would say them: “north”, “3 east, south”, “bomb west”, “shoot north, east”. Or use the keys below the chat.
    In Ring a new order replaces your program, one that starts with “+” adds to it, and “cancel” clears it.
telegram-group-help =
    I run games in a labyrinth that you cannot see. Open one here and everyone can join. Moves and reports stay in private chats with me; here I say who is awaited and who has won. Terra's turns are public, so it is played right here.
    A command can take a labyrinth, a pace and an open log, as in “/ring classic live open” or “/race easy”.
telegram-how-to-order = Use the keys below, or write several moves at once. I draw your notebook for you: /map. The full rules: /rules.

## Choosing

telegram-which-game = What shall we play? The first two are for you alone.
telegram-which-labyrinth = Which labyrinth?
telegram-which-pace = At what pace?
telegram-which-rules = The rules of which game?
telegram-which-bot = How strong a bot?
telegram-which-language = Which language?
telegram-language-name = English
telegram-language-chosen = I will write in English.
telegram-name = In new games you are { $name }. To change that, send /name and the new name.
telegram-name-chosen = In new games you will be { $name }.
telegram-nameless = Player
telegram-word = { $name }
telegram-unknown-word = I do not know “{ $word }”. The command can take these words: { $known }.

## Coming in

telegram-title = { $kind } #{ $number }
telegram-your-name = You play as { $name }.
telegram-starts-when = It starts when { $count ->
        [one] { $count } player has
       *[other] { $count } players have
    } given an order, or in { $span } at the latest. The organiser can start it sooner.
telegram-commitment = The commitment, which proves at the end that nobody changed the map:
telegram-closes-in = The race closes in { $span }.
telegram-invite = Send this link to whoever should play:
telegram-invite-web = Or in the browser:
telegram-join-hint = Press the button, then Start. You give your moves in a private chat with me.
telegram-linked = The seat of { $name } is now here too. I will call you when it is your turn, and before a deadline. You can give orders here, and then I will send every report; /quiet turns that off again.
telegram-link-used = This link has been used, or is too old. Get a new one on the game’s page.
telegram-other-seat = This chat already has another seat in that game.
telegram-players-only = Only one of a game’s players can bring it to a group.
telegram-no-free-name = Your name is taken in this game. Choose another with /name, and open the link again.
telegram-too-many-games = This chat already has { $limit } games under way. Finish one first.

## Playing

telegram-confirm = I read this as { $count } steps: { $order }. Play them?
telegram-confirm-resign = Leave this game for good? You cannot come back.
telegram-confirm-end = End “{ $game }” now, for everyone?
telegram-confirm-generate = I will make a labyrinth and lock it as yours. You cannot change it afterwards. Go ahead?
telegram-press-to-be-known = You write anonymously, so I cannot tell who you are. Press the button: the group will not see who did.
telegram-for-which-game = Which game is that order for?
telegram-taken-back = All right, never mind.
telegram-nothing-to-drop = You have nothing to drop.
telegram-gathering = The game has not started: we are waiting for more players.
telegram-first-orders = The game has not started. No first order yet from: { $names }.
telegram-walking = Still in the labyrinth: { $names }.
telegram-crowd = Players in this race: { $count }.
telegram-time-left = Time left: { $span }.
telegram-program = Your program ({ $count }): { $steps }.
telegram-program-dropped = Your earlier program is gone. It was: { $steps }.
telegram-earlier-reports = Earlier reports are in the browser: /web.
telegram-choose-game = Choose the game that your orders go to.
telegram-quiet = I will only call you to move, and tell you the news. Send /quiet again, or give an order here, to get every report.
telegram-loud = I will send you every report.
telegram-notebook-empty = Your notebook is still empty. It fills as you walk.
telegram-other-scraps = Each time you lose your place, a new scrap begins. The buttons show the others; /web lets you fit them together.
telegram-web = The browser has the notebook with a pencil, the editor and the replay. Here is your private link.
telegram-web-local = It opens only on the computer that runs the server.
telegram-hand-in = Send me a map as a file or as text, draw one in the browser (/web), or let me make it.
telegram-locked = Your labyrinth is locked.
telegram-map-refused = This map cannot be handed in:
telegram-file-unwanted = I take a file or a map only as your labyrinth in a duel. Start one with /new, or choose it in /games, and send it again.
telegram-file-lost = I could not get that file from Telegram. Please send it again.

## The end

telegram-all-have-finished = Everyone has finished. Others can still join until the race closes.
telegram-others-go-on = The game goes on for the others. I will tell you how it ends.
telegram-true-map = Here is the true map.
telegram-play-again = Another game?
telegram-result = { $outcome ->
        [escaped] { $place }. { $name }: { $moves ->
            [one] { $moves } move
           *[other] { $moves } moves
        }
        [perished] — { $name }: perished
       *[resigned] — { $name }: resigned
    }
telegram-record = The whole game. “labirint verify” checks it against the commitment.

## Refusals

telegram-no-game = You have no game yet. Start one with /new, or open a friend’s invitation.
telegram-no-group-game = There is no game here yet. Open one with /ring or /race.
telegram-not-your-game = That game is no longer in this chat.
telegram-finished-here = This game is over for you. Start another with /new, or choose one in /games.
telegram-old-button = That button is out of date.
telegram-edit-too-late = That edit changes nothing: I read again only the last message that I did not act on. Send a new one.
telegram-needs-anonymous-admin = An anonymous admin runs this game. If that is you, send /begin, /bot medium or /end yes anonymously, or make me an admin so that the buttons work.
telegram-words-only = I understand only text, the keys and map files. See /help.
telegram-too-many = Too many of these: the limit is { $limit } a minute. Wait a little.
telegram-fault = Something went wrong on my side. See /status before you try again.

## Buttons

telegram-button-mend = Yes, mend it and send
telegram-button-key = Yes, link them
telegram-button-new = New game
telegram-button-begin = Start now
telegram-button-end = End the race
telegram-button-finish = End it
telegram-button-keep = Play on
telegram-button-switch = Switch to this game
telegram-button-rematch = Rematch
telegram-button-record = Record
telegram-button-to-group = Announce in a group
telegram-button-bring = Announce the game
telegram-button-lock = Make and lock it
telegram-button-draw = I will draw my own
telegram-button-play = Play
telegram-button-resign = Resign
telegram-button-no = Cancel

## Lengths of time

