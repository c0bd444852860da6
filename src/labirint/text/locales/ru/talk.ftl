talk-organiser = Организатор
talk-muted = Организатор запретил вам писать.
talk-off = Чат здесь выключен.
talk-reactions-only = Здесь можно отправлять только реакции.
talk-too-long = Сообщение слишком длинное: предел — { $limit } знаков.
talk-empty = Сообщение пустое.
talk-unprintable = В сообщении есть знак, который нельзя показать. Наберите текст без него.
talk-unknown-reaction = Отправьте либо текст, либо одну из этих реакций: { $known }.
talk-reaction-like = Класс
talk-reaction-laugh = Ха-ха
talk-reaction-wow = Ого
talk-reaction-sad = Эх
talk-reaction-think = Думаю
talk-reaction-bravo = Браво

## The page

talk-title = Чат
talk-open = { $count ->
        [0] Чат
       *[other] Чат, непрочитанных: { $count }
    }
talk-messages = Сообщения
talk-message = Сообщение
talk-send = Отправить сообщение
talk-nothing-yet = Пока никто ничего не сказал.
talk-waiting = Ждёт отправки…
talk-not-sent = Не отправлено. { $reason }
talk-edit = Исправить сообщение
talk-discard = Удалить сообщение
talk-settings = { $hidden ->
        [0] Настройки чата
       *[other] Настройки чата · скрыто: { $hidden }
    }
talk-hide = Скрыть
talk-hide-name = Скрыть у меня: { $name }
talk-hide-hint = «Скрыть» убирает сообщения человека только с вашего экрана.
talk-mute = Заглушить
talk-mute-name = Заглушить для всех: { $name }
talk-mute-hint = «Заглушить» запрещает ему писать.
talk-modes = Что можно отправлять
talk-mode-open = Всё
talk-mode-reactions = Только реакции
talk-mode-off = Ничего
