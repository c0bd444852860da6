turn-latest = Latest report
turn-earlier = Earlier:
turn-no-reports = You stand somewhere in the dark. Choose a way to go.
turn-history-empty = No reports yet.
turn-more = Reports, players and settings
turn-back = Back to the map

turn-kit = Kit

## Orders

turn-order = Order
turn-example = Or type: 3 north, east
turn-reads-as = Read as:
turn-mend = Change to “{ $order }”
turn-send = Send the order
turn-clear = Clear
turn-unclear = Bring back what was cleared
turn-replaces = In place of the queue:
turn-typed-kept = (What you typed is kept.)
turn-sending = Sending:
turn-withdraw = Withdraw
turn-withdrawn = { $count ->
        [1] Sending has stopped, but the order may already have arrived.
       *[other] Sending has stopped. The first order may already have arrived; the rest did not.
    } Check before you send again.
turn-append = Add to the end
turn-replace = Replace
turn-program = Queued ({ $count }):
turn-cancel-program = Cancel the program
turn-cancel-title = Cancel the whole program?
turn-cancel-hint = Steps that will not be played: { $count }.
turn-keys = Keys
turn-key-go = step
turn-key-letters = the same, in any layout
turn-key-run = with an arrow: run
turn-key-untried = walk to the nearest untried side
turn-key-wait = wait
turn-key-plan = plan: only write steps down
turn-key-erase = rub out the last planned step
turn-key-send = send the order
turn-key-type = type an order
turn-key-disarm = stop aiming or typing

turn-stops = Stop my program when
turn-stop-on = stop when { $when }
turn-stop-off = do not stop when { $when }
turn-stop-wall = I hit a wall
turn-stop-find = I find something

## The seat

turn-explore = Let a bot explore
turn-explore-turns = Turns
turn-hand-over = Leave my seat to a bot
turn-bot-plays = A bot gives your orders.
turn-exploring = Exploring: { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    } left
turn-take-back = Play myself
turn-notify = Notify me of my turn
turn-notify-hint = While this tab is open.
turn-notify-withheld = This browser allows no notifications here. The tab's title still says when it is your turn.
turn-notify-refused = The browser blocks notifications from this site.
turn-cues = Sounds and vibration
turn-resign = Resign
turn-resign-title = Leave the game for good?
turn-resign-hint = This cannot be taken back.

## The end

turn-figure-moves = your moves
turn-figure-par = par
turn-figure-best = shortest way
turn-figures-key = Par is what a strong bot takes blind. The shortest way needs the map, and uses no bombs.
turn-wait-duel = Your rival is still walking. You can watch.
turn-wait-race = The map and the replay open when the race closes.
turn-wait-daily = The map and the replay open tomorrow.
turn-wait-group = The map and the replay open when the game ends.
turn-wait-solo = The bots are still walking.
turn-again = Play another
turn-rematch = Rematch
turn-to-rematch = Go to the rematch
