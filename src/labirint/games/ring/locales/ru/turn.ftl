turn-died = { $count ->
        [1] В раунде { $round } вы погибли
        [few] Вы погибли { $count } раза, последний — в раунде { $round },
       *[many] Вы погибли { $count } раз, последний — в раунде { $round },
    } и очнулись { $landing ->
        [home] дома
       *[anywhere] в другом месте
    }, с одним луком.
turn-points = { $points } из { $goal }
turn-points-label = Ваши очки: { $points }. Побеждает тот, кто первым наберёт { $goal }.
turn-rivals = Очки соперников
turn-rounds-left = ещё { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
       *[many] { $count } раундов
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
