pad-fire = Выстрел
pad-grenade = Граната
pad-onward = Дальше
pad-aim-fire = Куда стреляете?
pad-aim-grenade = Куда бросаете гранату?
pad-say-fire = стреляю { $way }
pad-say-grenade = граната { $way }
pad-say-onward = по течению или в следующую яму
