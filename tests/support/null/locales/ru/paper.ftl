paper-hint-null = Найдите флаг.
