notebook-spent = использовано
notebook-destroyed = взорвано
notebook-way = сюда ведёт нить
notebook-bearing = сюда указывает компас
notebook-hurt = { $count ->
        [one] отнимает { $count } жизнь
        [few] отнимает { $count } жизни
       *[many] отнимает { $count } жизней
    }
notebook-tip-first-treasure = Блокнот рисует карту сам. Нажмите на клетку — он проложит к ней путь.
notebook-began-river = после реки
notebook-danger = столько опасностей рядом
notebook-threat-sure = по приметам, здесь точно опасность
notebook-threat-possible = здесь может быть опасность
