guide-progress = { $number }/{ $total }
guide-again = Try again
guide-on = Your way lies here: { $arrow }.
guide-lost = The guide has lost track of you. Walk on alone, or start afresh.

guide-play = Play a real one
