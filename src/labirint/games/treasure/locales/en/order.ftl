order-bomb = bomb { order-move }
order-no-such-condition-treasure = Treasure has no condition “{ $word }”. You can ask about a wall, getting through, a find, being hurt and a fork.
order-not-in-game-treasure = There is no “{ $word }” in Treasure. You can move (“north”) and throw bombs (“bomb north”).
order-no-such-stop-treasure = Treasure has no stop on “{ $word }” to set. You can set “stop on hurt” and “stop on find”; a wall and the river always stop you.
