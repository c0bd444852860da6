"""Links that open the bot: invitations, and the one-use links that tie a browser's seat or key to a chat."""

from labirint.hosting import people
from labirint.hosting.access import Access
from labirint.hosting.hosting import Hosting
from labirint.hosting.tokens import digest
from labirint.store.people import Person
from labirint.store.telegram_links import save_link

INVITATION, SEAT, PERSON = "g_", "s_", "p_"
_SECONDS_TO_USE = 60 * 60


def invitation(bot: str, game_id: str) -> str:
    return f"https://t.me/{bot}?start={INVITATION}{game_id}"


def invitation_for_a_group(bot: str, game_id: str) -> str:
    """Telegram asks which group, adds the bot to it, and sends /start there."""
    return f"https://t.me/{bot}?startgroup={INVITATION}{game_id}"


async def seat_link(hosting: Hosting, bot: str, access: Access) -> str:
    """It cancels the seat's last link, if that has not been used."""
    game_id, seat, code = access.game.id, access.require_seat().number, hosting.mint.token()
    await hosting.query(save_link, game_id, seat, digest(code), hosting.clock() + _SECONDS_TO_USE)
    return f"https://t.me/{bot}?start={SEAT}{code}"


async def person_link(hosting: Hosting, bot: str, person: Person) -> str:
    return f"https://t.me/{bot}?start={PERSON}{await people.telegram_code(hosting, person)}"
