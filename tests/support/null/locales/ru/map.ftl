map-key-null = f флаг
