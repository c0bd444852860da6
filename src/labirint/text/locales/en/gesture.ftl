gesture-untried = Nearest untried
gesture-nothing-untried = There is no untried side that is safe to walk to. Choose your own way.
gesture-end-unknown = It is not known yet where your waiting steps will end. Try again when they are played.
gesture-run = Run
gesture-tip-run = { $pointer ->
        [finger] To run, hold an arrow, or flick your figure.
       *[mouse] To run, press Shift and an arrow.
    }
gesture-tip-untried = { $pointer ->
        [finger] The magnifier walks to the nearest untried side.
       *[mouse] The magnifier, or C, walks to the nearest untried side.
    }
