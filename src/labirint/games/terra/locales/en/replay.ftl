replay-about-hospital = Heals. No shot is fired or hits here.
replay-about-armory = Fills up bullets and grenades.
replay-about-pit1 = Leads to the next pit, and the last to the first.
replay-about-delta = Where a river ends.
replay-about-gem-true = Whoever carries it out wins.
replay-about-gem-false = Turns to ashes outside.
replay-about-hidden-exit = A grenade opens it.
