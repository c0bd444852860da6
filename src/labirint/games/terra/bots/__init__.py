"""Terra's bots. `docs/programmers/terra-bots.md` says how they think."""

from labirint.bots.bot import BotClass
from labirint.games.terra.bots.seekers import MediumBot, StrongBot
from labirint.games.terra.bots.weak import WeakBot

BOTS: dict[str, BotClass] = {"weak": WeakBot, "medium": MediumBot, "strong": StrongBot}
