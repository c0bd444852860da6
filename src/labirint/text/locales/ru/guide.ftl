guide-progress = { $number }/{ $total }
guide-again = Попробовать снова
guide-on = Теперь вам сюда: { $arrow }.
guide-lost = Подсказки сбились с вашего следа. Идите дальше сами или начните заново.

guide-play = Сыграть по-настоящему
