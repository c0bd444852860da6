notebook-dropped = вы что-то оставили
notebook-found = вы что-то нашли
notebook-beast-near = рядом был зверь
notebook-saw-someone = вы кого-то видели
notebook-thrown-died = не Ородруин
notebook-thrown-destroyed = сюда брошено фальшивое кольцо
notebook-thrown-won = Ородруин
notebook-heap = { $what }: { $things }
notebook-arrows = { $count ->
        [one] { $count } стрела
        [few] { $count } стрелы
       *[many] { $count } стрел
    }
notebook-axes = { $count ->
        [1] топор
        [one] { $count } топор
        [few] { $count } топора
       *[many] { $count } топоров
    }
notebook-rings = { $count ->
        [1] кольцо
        [one] { $count } кольцо
        [few] { $count } кольца
       *[many] { $count } колец
    }
notebook-tip-blocked = Пунктир — это стена или вулкан: без кольца их не различить.
notebook-tip-first-ring = Блокнот рисует карту сам. Уголками отмечены стороны, куда вы ещё не ходили.
notebook-began-death = после гибели
notebook-began-ring = после фальшивого кольца
notebook-home = дом: сюда вы возвращаетесь после броска или гибели
notebook-glint = в этой стороне блестело кольцо
