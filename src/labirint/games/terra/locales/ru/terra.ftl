## The page's play screen

terra-company = Игроки и что у них есть
terra-no-turns = Каждый ход слышат все. В тайне остаётся только, кто где начал.
terra-plan-hint = Запишите ход целиком, чтобы стрелять и после шага, а потом отправьте
terra-if = Если…
terra-if-hint = В записанном ходе: дальнейшее делается, только если это случилось
terra-if-find = что-то найду
terra-if-passed = пройду
terra-if-wall = там стена
terra-step-back = Вы снаружи. Шагните обратно, { $side ->
        [N] ↓
        [E] ←
        [S] ↑
       *[W] →
    }, иначе выбываете.
terra-new-cell = Вас ранили. Выберите и отправьте новую клетку или просто играйте дальше.

## These are sent as orders, so the order reader must understand them.

terra-say-if-find = если что-то найду
terra-say-if-passed = если пройду
terra-say-if-wall = если стена

## The notebook

terra-land = суша
terra-leads-to = ведёт в { $cell }
terra-me-here = вы здесь
terra-me-maybe = возможно, вы здесь
terra-rival-here = здесь { $name }
terra-rival-maybe = возможно, здесь { $name }
terra-tip-lost = Вы в одной из { $count } { $count ->
        [one] клетки
       *[other] клеток
    }.
terra-tip-tokens = Точки — где может быть соперник.
terra-key-sure = игрок точно здесь
terra-key-maybe = здесь может быть соперник
terra-key-dot = то же, пока возможных клеток много
terra-key-guessed = игрок здесь, если вы верно положили его обрывок
terra-key-flow = куда течёт река

## The map and the editor

terra-open-exit = выход
terra-hidden-exit = потайной выход
