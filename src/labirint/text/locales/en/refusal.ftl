refusal-place = Here: { $place }
refusal-line = Line { $number }: { $place }
refusal-mended = Perhaps you meant: { $order }
