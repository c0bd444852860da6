refusal-place = Вот здесь: { $place }
refusal-line = Строка { $number }: { $place }
refusal-mended = Возможно, вы имели в виду: { $order }
