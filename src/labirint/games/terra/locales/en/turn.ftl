turn-key-fire = shoot, then its direction
turn-key-grenade = grenade, then its direction
turn-key-onward = go downstream, or to the next pit
turn-example-terra = Or type: shoot east, north
turn-program-terra = Your next turn:
