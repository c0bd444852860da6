home-about-ring = Find the true ring and throw it into Orodruin, while beasts hunt you.
home-ring = Ring for a group
home-ring-hint = All in one labyrinth, in an evening or by post
