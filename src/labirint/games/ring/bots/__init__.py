"""Ring's bots. `docs/programmers/ring-bots.md` says how they think."""

from labirint.bots.bot import BotClass
from labirint.games.ring.bots.medium import MediumBot
from labirint.games.ring.bots.strong import StrongBot
from labirint.games.ring.bots.weak import WeakBot

BOTS: dict[str, BotClass] = {"weak": WeakBot, "medium": MediumBot, "strong": StrongBot}
