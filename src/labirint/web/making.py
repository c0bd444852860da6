"""Making a game for whoever asks."""

from labirint.games import Json
from labirint.hosting.new_games import Plan, make_game
from labirint.hosting.people import tie_opened
from labirint.web.bodies import Body, Key, Name
from labirint.web.visit import Visit


class LonePlayer(Body):
    """For a solo game that the server plans."""

    name: Name
    key: Key | None = None


async def make_for(visit: Visit, plan: Plan, key: str | None) -> Json:
    """Its id and its tokens, which are tied to the person if the request has their key."""
    person = await visit.person() if visit.person_key else None
    made = await make_game(visit.hosting, plan, visit.language, key)
    if person:
        await tie_opened(visit.hosting, person, made.id, *filter(None, (made.host_token, made.token)))
    return {name: value for name, value in made._asdict().items() if value}
