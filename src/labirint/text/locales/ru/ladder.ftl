ladder-title = Лестница
ladder-lead = Каждый лабиринт учит чему-то одному. Проходите по порядку или как захотите.
ladder-hint = Один приём на уровень и до трёх звёзд
ladder-total = Звёзд: { $stars } из { $most }
ladder-stars = Звёзд: { $stars } из 3
ladder-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
ladder-rounds = { $count ->
    [one] { $count } раунд
    [few] { $count } раунда
   *[many] { $count } раундов
}
ladder-best = Ваш рекорд: { $turns }
ladder-goal = ★★★: { $turns }
ladder-won = Пройдено за { $turns }.
ladder-for-next-star = Для следующей звезды уложитесь в { $turns }.
ladder-next = Следующий уровень
ladder-again = Ещё раз
ladder-all = Все уровни
ladder-question-hint = Сначала посмотрите на свою карту. Настоящая откроется после ответа.
ladder-answer = Ответить
ladder-right = Верно! { $right }.
ladder-wrong = Не совсем. { $right }.
