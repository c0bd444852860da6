"""Ring's bots. `docs/ring-bots.md` says how they think."""

from labirint.bots.bot import BotClass
from labirint.bots.ring.medium import MediumBot
from labirint.bots.ring.strong import StrongBot
from labirint.bots.ring.weak import WeakBot

BOTS: dict[str, BotClass] = {"weak": WeakBot, "medium": MediumBot, "strong": StrongBot}
