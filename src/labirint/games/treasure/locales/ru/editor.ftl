editor-hint-room = Нажмите на клетку: стены появятся сами.
editor-hint-depot = Нажмите на его левую верхнюю клетку.
editor-holds = Внутри
editor-monster-name = Имя, если есть
editor-monster-lives = Отнимает жизней
editor-monster-moves = Добавляет ходов
editor-monster-bombs = Крадёт бомб
