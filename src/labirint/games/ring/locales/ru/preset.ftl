preset-party = Вечеринка
preset-party-about = Гонка за очками, не дольше 120 раундов. В счёт идёт каждое кольцо, а карта не пропадает, так что обычно побеждает тот, кто лучше её рисует.
preset-evening = На вечер
preset-evening-about = Все звери и склеенные края, но лист поменьше: компания доиграет за один раз.
preset-first = Первая игра
preset-first-about = Небольшой лабиринт, чтобы освоиться в одиночку: одно кольцо, один вулкан и один медлительный назгул.
preset-classic = Классика
preset-classic-about = Игра в исходном виде: долгая и опасная, лучше всего идёт по переписке.
preset-cells = Около { $cells } { $cells ->
        [one] клетки
       *[other] клеток
    }
preset-never-glued = Края не склеены
preset-always-glued = Склеенные края есть всегда
preset-fewer-loops = Больше тупиков
preset-more-doors = У вулканов больше входов
preset-count-volcanoes = Вулканов
preset-count-false-rings = Фальшивых колец
preset-count-axes = Топоров
preset-count-arrows = Стрел в лабиринте
preset-count-bears = Медведей
preset-count-nazguls = Назгулов
preset-count-gollums = Голлумов
preset-count-cows = Коров
