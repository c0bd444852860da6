home-about-terra = The school game: rivers, pits and bullets. Carry the true treasure out before the others do.
home-terra-hint = Two to six take turns, and all hear every move
