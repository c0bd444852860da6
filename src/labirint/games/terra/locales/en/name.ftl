name-game-terra = Terra
name-hospital = hospital
name-armory = armory
name-delta = delta
name-gem = treasure
name-gem-true = true treasure
name-gem-false = false treasure
name-bullet = bullet
name-grenade = grenade
name-terra-wound = wounded
name-terra-treasures = { $count ->
    [1] a treasure
   *[other] { $count } treasures
}
name-terra-bullets = { $count ->
    [one] { $count } bullet
   *[other] { $count } bullets
}
name-terra-grenades = { $count ->
    [one] { $count } grenade
   *[other] { $count } grenades
}
name-pit1 = pit 1
name-pit2 = pit 2
name-pit3 = pit 3
name-pit4 = pit 4
name-pit5 = pit 5
name-pit6 = pit 6
name-pit7 = pit 7
name-pit8 = pit 8
name-pit9 = pit 9
