pad-bomb = Бомба
pad-aim-bomb = Куда бросаете бомбу?
pad-say-bomb = бомба { $way }
