people-no-key = Для этого нужен ваш личный ключ.
people-unknown-key = Этот личный ключ здесь не действует. Возможно, его заменили или удалили.
people-has-a-seat = У вас уже есть место в этой игре.
people-anothers-seat = Это место уже привязано к другому личному ключу.
people-stale-link = Эта ссылка уже использована или устарела. Получите новую на своей странице.
people-result = { $outcome ->
        [escaped] Выход за { $moves ->
            [one] { $moves } ход
            [few] { $moves } хода
           *[many] { $moves } ходов
        }
        [perished] Гибель в лабиринте
        [resigned] Игра не доиграна
        [won] Победа
        [lost] Поражение
       *[undecided] Никто не победил
    }
people-result-placed = { $result }: { $place }-е место из { $players }
people-score = Вы { $won } : { $lost } { $name }{ $drawn ->
        [0] {""}
        [one] , { $drawn } ничья
        [few] , { $drawn } ничьи
       *[many] , { $drawn } ничьих
    }
people-tally = Игр: { $played }. Побед: { $won }.
