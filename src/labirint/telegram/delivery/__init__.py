"""From a game's news to a chat: noticing it, wording it, and sending the outbox."""
