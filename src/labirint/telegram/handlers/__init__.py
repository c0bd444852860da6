"""What people ask of the bot: each update is routed to one handler, and committed with its answer."""
