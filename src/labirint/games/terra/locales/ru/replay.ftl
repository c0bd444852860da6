replay-about-hospital = Лечит. Здесь не стреляют и не ранят.
replay-about-armory = Пополняет патроны и гранаты.
replay-about-pit1 = Ведёт в следующую яму, последняя — в первую.
replay-about-delta = Здесь река кончается.
replay-about-gem-true = Кто его вынесет, тот победил.
replay-about-gem-false = Снаружи рассыпается в прах.
replay-about-hidden-exit = Его открывает граната.
