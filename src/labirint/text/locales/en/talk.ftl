talk-organiser = Organiser
talk-muted = The organiser has muted you.
talk-off = Talk is turned off here.
talk-reactions-only = Only reactions can be sent here.
talk-too-long = A message can have at most { $limit } characters.
talk-empty = The message is empty.
talk-unprintable = The message has a character that cannot be shown. Type it again without it.
talk-unknown-reaction = Send either a text or one of these reactions: { $known }.
talk-reaction-like = Nice
talk-reaction-laugh = Ha-ha
talk-reaction-wow = Wow
talk-reaction-sad = Oh no
talk-reaction-think = Thinking
talk-reaction-bravo = Well played

## The page

talk-title = Talk
talk-open = { $count ->
        [0] Talk
       *[other] Talk: { $count } unread
    }
talk-messages = Messages
talk-message = Message
talk-send = Send the message
talk-nothing-yet = Nobody has said anything yet.
talk-waiting = Waiting to be sent…
talk-not-sent = Not sent. { $reason }
talk-edit = Edit the message
talk-discard = Discard the message
talk-settings = { $hidden ->
        [0] Talk settings
       *[other] Talk settings · { $hidden } hidden
    }
talk-hide = Hide
talk-hide-name = Hide for me: { $name }
talk-hide-hint = “Hide” takes a person’s messages off your own screen.
talk-mute = Mute
talk-mute-name = Mute for everybody: { $name }
talk-mute-hint = “Mute” stops them from writing to anybody.
talk-modes = What everybody may send
talk-mode-open = Anything
talk-mode-reactions = Reactions only
talk-mode-off = Nothing
