me-nothing-yet = Play a game, and your results will be here. You need no account.
me-to-games = To the games
me-name-save = Save
me-name-saved = You will play new games under this name.
me-room = Room
me-results = Results
me-no-results = You have not finished a game yet.
me-more = Show more
me-friends = Against friends

me-key = My key
me-key-hint = Your games, streak and stars are kept under a key that this browser holds. Save its link: browsers forget, and phones get lost.
me-link = My link
me-link-hint = Open it on another device, and your games, streak, stars and name will be there. Keep it in your notes and give it to nobody: whoever has it plays as you.
me-remind = A long game: save your link to keep your seat.
me-remind-save = Save
me-remind-no = Do not remind me

me-have-link = I already have a link
me-paste-hint = Paste your link from another device. One from this server's old address works too.
me-paste = Link or key
me-paste-take = Open
me-not-a-key = There is no key in this text. Copy the whole link from “My page” on the other device.
me-same-key = This device already has this key.
me-key-taken = Your games are now on this device too.
me-merge-title = Put the games together?
me-merge-hint = This link belongs to { $name }, and this device has games of its own. If they are all yours, they will be kept together under this link, and this device's earlier link will stop working. If the link is somebody else's, cancel.
me-merge-yes = They are all mine

me-strays = Only in this browser
me-strays-hint = These seats may be somebody else's, so your link does not bring them.
me-strays-claim = This is mine

me-telegram = Link Telegram
me-telegram-again = Link another Telegram
me-telegram-hint = Open the bot and press Start, and it will know you by this key. The link works once, within an hour.
me-telegram-linked = Telegram is linked.

me-home-screen = Add to the home screen
me-home-screen-hint = On Android, choose “Add to Home screen” in the browser's menu. On an iPhone, press Share, then “Add to Home Screen”. An iPhone's app starts empty: copy your link here, and paste it on “My page” there.
me-played-before = Played in a browser before? Bring your games

me-replace = Replace the key
me-replace-title = Replace the key?
me-replace-hint = Do this if somebody else has got your link. Your games and results stay. The old link, and the private links made with it, stop working. Your other devices will need the new one, and Telegram must be linked again.
me-replaced = The key is replaced. Save the new link.
me-delete = Delete me
me-delete-title = Delete your key and results?
me-delete-hint = Your name, results, streak, stars and messages will be gone for good, on every device. Your seats stay in their games, and this browser can still play those that it has opened.
me-deleted = Your key, name, results and messages are deleted.
