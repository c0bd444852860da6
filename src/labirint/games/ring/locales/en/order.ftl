order-throw = throw the ring into the volcano
order-drop = drop { $things }
order-drop-arrows = { NUMBER($count, useGrouping: 0) } { $count ->
    [one] arrow
   *[other] arrows
}
order-drop-all-arrows = all arrows
order-drop-axe = the axe
order-drop-ring = the ring
order-no-such-condition-ring = Ring has no condition “{ $word }”. You can ask about a wall, getting through, a find, a volcano, seeing someone and a beast nearby.
order-throw-or-drop = “{ $word }” may be a throw or a drop. Say “throw ring” for the volcano, or “drop ring” for the ground.
order-not-in-game-ring = There is no “{ $word }” in Ring. You can move, shoot, use the axe, wait, drop things and throw the ring.
order-no-such-stop-ring = Ring has no stop on “{ $word }”. Its stops are wall, find, death, volcano, sight and beast.
