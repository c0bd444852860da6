game-kind-ring-solo = Кольцо
game-kind-ring-group = Кольцо в компании
game-goal-ring = Уничтожьте кольцо
