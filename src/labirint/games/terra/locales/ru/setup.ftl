setup-pace-live-hint-terra = Ходят по очереди. На ход — { $span }.
setup-pace-post-hint-terra = Ходят по очереди, когда смогут; ход можно послать заранее. Срок — { $span }.
