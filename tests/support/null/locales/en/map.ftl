map-key-null = f flag
