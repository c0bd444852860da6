level-terra-current = Течение
level-terra-current-idea = Река сносит и не говорит куда. Поймите это по тому, что встретите дальше.
level-terra-pits = Три ямы
level-terra-pits-idea = Ямы ведут по кругу. Из ямы можно сразу пойти «в следующую яму».
level-terra-thief = Держи вора
level-terra-thief-idea = Настоящий клад уже у соперника. Найдите его след на листе и стреляйте.
