home-heading = Лабиринт, которого не видно
home-lead = Называйте ход, узнавайте, что встретилось, и рисуйте карту.
home-about = { home-lead }
home-play = Играть
home-learn = Обучение

home-together = Играть с друзьями
home-room = Комната
home-room-hint = Для урока или вечеринки: откройте свою или введите код

home-more = Что ещё есть
home-daily = Лабиринт дня
home-daily-hint = Каждый день новый, с таблицей результатов
home-bot = Дуэль с ботом
home-bot-hint = Он нарисует лабиринт вам и пройдёт ваш
home-solo = В одиночку или с ботами
home-solo-hint = Выберите размер, сложность и соперников
home-editor = Редактор
home-editor-hint = Нарисуйте лабиринт, проверьте и распечатайте
home-tablet = Вдвоём на одном планшете
home-tablet-hint = Дуэль на одном устройстве, без подглядывания

home-my-games = Мои игры
home-unknown-game = Игра не загрузилась
home-show-all = Показать все ({ $count })
home-forget = Убрать из списка: { $title }
home-forget-title = Забыть эту игру?
home-forget-hint = Она ещё не окончена. Вернуться на своё место можно будет только по личной ссылке.
home-forget-yes = Забыть
home-public-games = Открытые игры
home-no-public-games = Открытых игр пока нет.
home-players = { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
home-deadline = { $span } на ход
home-rematch = Предложен реванш
