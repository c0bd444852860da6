"""The secret: who and what is where, and how a round changes that."""
