pad-fire = Shoot
pad-grenade = Grenade
pad-onward = Onward
pad-aim-fire = Which way do you shoot?
pad-aim-grenade = Which way do you throw the grenade?
pad-say-fire = shoot { $way }
pad-say-grenade = grenade { $way }
pad-say-onward = onward
