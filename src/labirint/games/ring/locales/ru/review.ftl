review-ring-warning = Вы кого-то видели, и зверь был близко. { $arrows ->
    [0] Стрел не было, но можно было отступить.
   *[other] Можно было сначала выстрелить или отступить.
}
review-ring-wrong-volcano = В этом вулкане вы уже погибали и знали, что это не Ородруин.
review-ring-errand = Вы несли кольцо { $walked } { $walked ->
    [one] ход
    [few] хода
   *[many] ходов
}, хотя по вашей карте до вулкана можно было дойти за { $needed }.
review-ring-glint = Блеснуло кольцо, а вы пошли в другую сторону и ещё { $later } { $later ->
    [one] ход
    [few] хода
   *[many] ходов
} оставались без кольца.
review-ring-bumps = { $bumps } { $bumps ->
    [one] ход
    [few] хода
   *[many] ходов
}
review-ring-join = К этому времени обрывок уже подходил к обрывку { $scrap }. Склеив их, вы не потеряли бы у стен { review-ring-bumps }.
review-ring-repeat = К этому времени по карте было видно, что мир повторяется. Отметив это, вы не потеряли бы у стен { review-ring-bumps }.
review-ring-deaths = { $deaths } { $deaths ->
    [one] раз
    [few] раза
   *[many] раз
} вы погибли не по своей вине
review-ring-extra = { $points } { $points ->
    [one] лишнее очко
    [few] лишних очка
   *[many] лишних очков
}
review-ring-luck-good = Вам везло: настоящее кольцо, с виду такое же, как все, принесло { review-ring-extra }.
review-ring-luck-mixed = Везло через раз: настоящее кольцо принесло { review-ring-extra }, но { review-ring-deaths }.
review-ring-luck-bad = { $deaths ->
    [0] Невезение не стоило вам ни одной жизни.
   *[other] Вам не везло: { review-ring-deaths }.
}
review-ring-avoidable = Вы знали об опасности, но { $deaths } { $deaths ->
    [one] раз
    [few] раза
   *[many] раз
} погибли{ $wasted ->
    [0] {"."}
    [one] , а ещё потратили зря { $wasted } ход.
    [few] , а ещё потратили зря { $wasted } хода.
   *[many] , а ещё потратили зря { $wasted } ходов.
}
