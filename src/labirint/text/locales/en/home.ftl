home-heading = A labyrinth you cannot see
home-lead = Say where you go, hear what you meet, and draw the map.
home-about = { home-lead }
home-play = Play
home-learn = Teach me

home-together = Play with friends
home-room = A room
home-room-hint = For a class or an evening: open one, or enter its code

home-more = More ways to play
home-daily = Daily labyrinth
home-daily-hint = A new one each day, with a table of results
home-bot = Duel a bot
home-bot-hint = It draws for you, and walks yours
home-solo = Alone or with bots
home-solo-hint = Choose the size, the difficulty and the rivals
home-editor = Editor
home-editor-hint = Draw a labyrinth, test it and print it
home-tablet = Two at one tablet
home-tablet-hint = A duel on one device, with no peeking

home-my-games = My games
home-unknown-game = A game that did not load
home-show-all = Show all { $count }
home-forget = Remove from the list: { $title }
home-forget-title = Forget this game?
home-forget-hint = It is not over. You can come back to your seat only by your private link.
home-forget-yes = Forget it
home-public-games = Open to anyone
home-no-public-games = No public games just now.
home-players = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
home-deadline = { $span } to move
home-rematch = A rematch is on offer
