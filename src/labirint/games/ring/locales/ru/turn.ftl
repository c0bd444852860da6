turn-died = { $count ->
        [1] В раунде { $round } вы погибли и очнулись в другом месте, с одним луком.
        [few] Вы погибли { $count } раза, последний — в раунде { $round }, и очнулись в другом месте, с одним луком.
       *[many] Вы погибли { $count } раз, последний — в раунде { $round }, и очнулись в другом месте, с одним луком.
    }
turn-kit-arrows = Стрелы: { $count }
turn-kit-axe = { $count ->
        [0] Топора нет
       *[other] Есть топор
    }
turn-kit-ring = { $count ->
        [0] Кольца нет
       *[other] Есть кольцо
    }
turn-key-shoot = выстрел: прицел, затем шаг
turn-key-axe = топор: куда бить, затем шаг
turn-key-throw = бросить кольцо
turn-stop-death = я погибаю
turn-stop-volcano = я на вулкане
turn-stop-sight = я кого-то вижу
turn-stop-beast = рядом зверь
