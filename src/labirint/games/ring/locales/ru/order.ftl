order-throw = бросить кольцо в вулкан
order-drop = положить { $things }
order-drop-arrows = { NUMBER($count, useGrouping: 0) } { $count ->
    [one] стрелу
    [few] стрелы
   *[many] стрел
}
order-drop-all-arrows = все стрелы
order-drop-axe = топор
order-drop-ring = кольцо
order-no-such-condition-ring = В «Кольце» нет условия «{ $word }». Спросить можно о стене, удачном шаге, находке, вулкане, о том, видно ли кого-то и рядом ли зверь.
order-throw-or-drop = «{ $word }» — в вулкан или на землю? Скажите «бросаю кольцо в вулкан» или «кладу кольцо».
order-not-in-game-ring = В «Кольце» нет действия «{ $word }». Здесь можно ходить, стрелять, бить топором, ждать, класть вещи и бросать кольцо.
order-no-such-stop-ring = В «Кольце» нет стопа «{ $word }». Стоп бывает при стене, находке, смерти, вулкане, виде кого-то и звере рядом.
