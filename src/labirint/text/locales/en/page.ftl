page-brand = Labirint
page-other-language = Русский
page-home = Home
page-loading = Loading…
page-retry = Try again
page-close = Close
page-cancel = Cancel
page-not-found = There is no such page. Check that the whole link was copied.
page-offline = The server does not answer. Check the connection and try again.
page-server-trouble = The server could not do that. Try again in a moment.
page-trouble = Something went wrong on this page. Reload it: your games are safe on the server.

page-copy = Copy the link
page-copied = Copied.
page-copy-by-hand = The link is selected: copy it by hand.
page-share = Send

page-rules = Rules
page-learn-by-playing = Learn by playing
page-guide-title = First steps
page-your-name = Your name
page-default-name = Player
page-upload-map = Upload a map file
page-contents = Contents
page-dismiss = Hide the message
page-read-all = Read it all

page-play-as = Play as { $name }
page-swap-seats = In this browser you play as { $old }, and this link is for { $new }. Both seats are kept, and you can change back.
page-stays-referee = This link is for { $name }. You remain the referee here: send it to the player.
page-organiser-link = Organiser’s link
page-organiser-link-hint = It opens your seat on another device, with the organiser’s powers too. Keep it to yourself.

page-me = My page
page-key-lost = This browser’s key no longer works. If you replaced it on another device, open your new link here.
