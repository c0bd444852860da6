notebook-began-sheet = весь лист
notebook-began-pit = после ямы
notebook-began-current = после течения
notebook-began-wound = после ранения
notebook-terra-found = здесь находили клад
notebook-tip-first-terra = Блокнот ведёт след каждого игрока. Ямы и реки режут след на обрывки.
notebook-terra-maybe-you = возможно, вы здесь
notebook-terra-rival = здесь соперник с этим номером в очереди
