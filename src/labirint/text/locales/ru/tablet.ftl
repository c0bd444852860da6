tablet-title = Дуэль на одном планшете
tablet-about = Каждый тайком рисует лабиринт, а потом вслепую проходит чужой. Побеждает тот, кто выберется за меньшее число ходов. Пока планшет переходит из рук в руки, экран закрыт заставкой.
tablet-parent = Взрослый
tablet-child = Ребёнок
tablet-name = { $seat ->
    [0] Кто рисует сначала
   *[other] Кто рисует потом
}
tablet-extra-lives = Жизни в запас
tablet-terms-kids = Маленький лист, минут десять на прохождение.
tablet-terms-standard = 20 на 20, с полным набором.
tablet-terms-any = Любого размера, лишь бы был путь к выходу.
tablet-begin = Начать дуэль

tablet-draw = Рисует { $name }
tablet-draw-about = { $other }, не подглядывайте! Этот лабиринт проходить вам.
tablet-walk = Идёт { $name }
tablet-walk-about = { $other }, это ваш лабиринт. Смотреть можно, подсказывать нельзя!
tablet-lift = Это я, { $name }
tablet-cover = Спрятать
tablet-pass = Передать планшет
tablet-to-result = Узнать итог
tablet-quit = Прервать дуэль
tablet-quit-about = Оба лабиринта пропадут, и победителя не будет.
tablet-quit-yes = Прервать
tablet-tie = Ничья
tablet-again = Сыграть ещё
tablet-replay = Посмотреть повтор
