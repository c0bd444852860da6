"""The chat front end. Only `api.py` imports aiogram, which is an optional extra and slow to load."""
