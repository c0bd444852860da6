"""What messages are made of: text, buttons and keys."""
