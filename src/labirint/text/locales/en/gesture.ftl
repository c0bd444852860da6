gesture-untried = Nearest untried
gesture-nothing-untried = There is no untried side that is safe to walk to. Choose your own way.
gesture-end-unknown = It is not known yet where your waiting steps will end. Try again when they are played.
gesture-run = Run
