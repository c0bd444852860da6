page-brand = Лабиринт
page-other-language = English
page-home = На главную
page-loading = Загрузка…
page-retry = Попробовать снова
page-close = Закрыть
page-cancel = Отмена
page-not-found = Такой страницы нет. Проверьте, целиком ли скопирована ссылка.
page-offline = Сервер не отвечает. Проверьте связь и попробуйте снова.
page-server-trouble = Сервер не справился с запросом. Попробуйте чуть позже.
page-trouble = На странице что-то сломалось. Обновите её: ваши игры хранятся на сервере.

page-copy = Скопировать ссылку
page-copied = Скопировано.
page-copy-by-hand = Ссылка выделена: скопируйте её вручную.
page-share = Отправить

page-rules = Правила
page-learn-by-playing = Научиться в игре
page-guide-title = Первые шаги
page-your-name = Ваше имя
page-default-name = Игрок
page-upload-map = Загрузить файл с картой
page-contents = Содержание
page-dismiss = Скрыть сообщение
page-read-all = Прочитать целиком

page-play-as = Играть как { $name }
page-swap-seats = В этом браузере вы играете как { $old }, а это ссылка игрока { $new }. Оба места сохранятся, и можно будет пересесть обратно.
page-stays-referee = Это ссылка игрока { $name }. Здесь вы остаётесь ведущим, а её отправьте игроку.
page-organiser-link = Ссылка организатора
page-organiser-link-hint = Она открывает на другом устройстве ваше место вместе с правами организатора. Никому её не давайте.

page-me = Моя страница
page-key-lost = Ключ этого браузера больше не работает. Если вы заменили его на другом устройстве, откройте здесь новую ссылку.
