home-about-terra = The school game: rivers, pits and bullets. Carry the true treasure out before the others do.
