## labirint render

paper-format = Непонятно, каким должен быть файл «{ $path }». Закончите имя на .svg, .png или .pdf.
paper-unwritable = Не удаётся записать «{ $path }»: { $reason }.

## Лист ведущего

paper-host = Только для ведущего
paper-author = автор: { $author }
paper-rules = Как вести игру
paper-changed = На этой карте правила изменены. { $options }.
paper-more = Остальное — в файле карты.

## Лист игрока

paper-player = Игрок: ______________________
paper-north = С
paper-moves = Ходы
paper-tally = по палочке за каждый, по пять в клетке
