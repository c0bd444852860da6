report-way = { $way ->
    [N] north
    [E] east
    [S] south
    [W] west
    [NE] north-east
    [SE] south-east
    [SW] south-west
   *[NW] north-west
}
report-side = { report-way }
report-round = Round { $round }.
report-rounds = Rounds { $first }–{ $last }, each time:
report-times = { $count } times over:
report-stopped = { $on ->
    [wall] Your program stopped at the wall.
    [find] Your program stopped at the find.
    [volcano] Your program stopped at the volcano.
    [sight] Your program stopped, as someone is in sight.
    [beast] Your program stopped because of a beast.
   *[other] The rest of your program is cancelled.
}
report-wall = There is a wall to the { report-way }.
