"""What the games' reinforcement-learning environments share."""
