paper-hint-null = Find the flag.
