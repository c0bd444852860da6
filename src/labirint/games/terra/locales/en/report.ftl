report-terra-way = { $way ->
    [N] north
    [E] east
    [S] south
   *[W] west
}
report-terra-do-move = goes { report-terra-way }
report-terra-do-onward = goes onward
report-terra-do-shoot = shoots { report-terra-way }
report-terra-do-grenade = throws a grenade { report-terra-way }
report-terra-do-wait = waits
report-terra-do-start = starts in a secret cell
report-terra-entered = { $on ->
    [hospital] a hospital
    [armory] an armory
    [pit] a pit, and out of the next one
    [river] a river
    [delta] a delta
   *[land] land
}
report-terra-wall = a wall
report-terra-outer-wall = the outer wall
report-terra-carried = { $to ->
    [delta] carried to the delta
   *[river] carried downstream
}
report-terra-healed = the wound is healed
report-terra-found = with { $things } on the ground
report-terra-scream = a scream
report-terra-silence = silence
report-terra-blast = a blast
report-terra-failed = { $why ->
    [no_bullets] but has no bullets
    [no_grenades] but has no grenades
    [forbidden] but no shot can be fired here
   *[nowhere] but this is neither a pit nor a river
}
report-terra-outside = out through an exit
report-terra-ashes = and the treasure turns to ashes
report-terra-won = with the true treasure
report-terra-carries = carries a treasure.
report-terra-lost = does not step back in, and is lost
report-terra-resigned = leaves the game
report-terra-killed = { $name } has been killed.
report-terra-wounded = { $name } has been wounded.
report-terra-game-over = The game is over. The winner is { $winner }.
report-terra-drawn = The game is over, and nobody has won.
