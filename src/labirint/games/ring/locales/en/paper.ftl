paper-about-rock = Nobody can enter it.
paper-starts = Starts, in order
paper-way = { $side ->
    [N] up
    [E] right
    [S] down
   *[W] left
}
paper-heading = flies { $way }
paper-compass = north is { $north }, east is { $east }
paper-seam = Seam { $number }
paper-seam-about = { $number ->
    [1] Its edges are glued arrow to arrow. Each opening names the cell it leads to.
   *[other] Glued arrow to arrow as well.
}
paper-seam-twist = { $twist ->
    [SE] On crossing, up and down swap.
    [NW] On crossing, left and right swap.
    [SW] On crossing, all directions reverse.
   *[quarter] Directions turn a quarter: clockwise on leaving by the left or right edge, and back on the way back.
}
paper-roster-player = Player
paper-roster-compass = Compass
paper-roster-cells = Cell
paper-roster-arrows = Arrows
paper-roster-axe = Axe
paper-roster-ring = Ring
paper-hint-ring = Start anywhere, and draw what the host tells you. After a death, start again on a free spot.
paper-arrows = Arrows
paper-deaths = Deaths
paper-rounds = Rounds
