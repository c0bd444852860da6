home-about-ring = Find rings and throw them into volcanoes, while beasts hunt you.
home-ring = Ring for a group
home-ring-hint = All in one labyrinth, in an evening or by post
