tablet-title = A duel on one tablet
tablet-about = Each of you draws a labyrinth in secret, and then walks the other’s blind. Whoever gets out in fewer moves wins. A cover hides the screen whenever the tablet changes hands.
tablet-parent = Parent
tablet-child = Child
tablet-name = { $seat ->
    [0] Who draws first
   *[other] Who draws second
}
tablet-extra-lives = Extra lives
tablet-terms-kids = A small sheet, about ten minutes a walk.
tablet-terms-standard = 20 by 20, with everything in it.
tablet-terms-any = Any size, as long as there is a way out.
tablet-begin = Begin the duel

tablet-draw = { $name } draws
tablet-draw-about = { $other }, no peeking! This labyrinth is for you to walk.
tablet-walk = { $name } walks
tablet-walk-about = { $other }, this is your labyrinth. You may watch, but no hints!
tablet-lift = I am { $name }
tablet-cover = Hide
tablet-pass = Pass the tablet
tablet-to-result = See who won
tablet-quit = Abandon this duel
tablet-quit-about = Both labyrinths will be lost, and nobody will win.
tablet-quit-yes = Abandon
tablet-tie = It’s a draw
tablet-again = Play again
tablet-replay = Watch the replay
