"""The shot, the blow and the move that are likeliest to get a bot out of an alarm alive."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from labirint.board import DIRECTIONS, Direction
from labirint.games.ring.bots.wariness import Danger
from labirint.games.ring.events import Kit
from labirint.games.steps import Move

# Losses are counted in lives. After a step away the killer is surely behind, and easy to hit.
_CHASED_ARMED, _CHASED_UNARMED = 0.08, 0.6
# A bump beside a killer that does not move yet leaves the same choice for the next round.
_PUT_OFF = 0.25
# Arrows are spent for good and only a bearer can win, so the last two are kept for a ring.
_ARROW_OF_BEARER, _ARROW_OF_SEEKER = 0.2, 2.2


class Defence(NamedTuple):
    loss: float
    move: Move


def defences(
    kit: Kit, danger: Danger, passes: Sequence[float], directions: Sequence[Direction]
) -> dict[Direction, Defence]:
    """The best turn for each direction of the move. `passes` is the chance that the move is no bump."""
    likeliest = sorted(directions, key=lambda way: -danger.threats[way])[:2]
    return {
        way: min(
            (Defence(_loss(kit, move, danger, passes[way]), move) for move in _turns(kit, way, likeliest)),
            key=lambda defence: defence.loss,
        )
        for way in directions
    }


def _turns(kit: Kit, way: Direction, likeliest: Sequence[Direction]) -> Iterator[Move]:
    aims = (*likeliest, way)
    for shot, blow in product((None, *aims) if kit.arrows else (None,), aims if kit.axe else (None,)):
        yield Move(way, shot, blow)


def _loss(kit: Kit, move: Move, danger: Danger, pass_chance: float) -> float:
    """A killer that is not hit wins if the bot walks into it, or bumps when it moves. Else it gives chase."""
    shoots = move.shoot is not None
    chased = _chase_loss(kit._replace(arrows=kit.arrows - shoots), danger.speed)
    caught = (1 - pass_chance) * (danger.strikes + (1 - danger.strikes) * _PUT_OFF)
    return shoots * _arrow_worth(kit) + sum(
        threat * (1 if way is move.direction else caught + (1 - caught) * chased)
        for way, threat in zip(DIRECTIONS, danger.threats, strict=True)
        if way is not move.shoot and way is not move.axe
    )


def _chase_loss(kit: Kit, speed: float) -> float:
    armed = _CHASED_ARMED + (0 if kit.axe else _arrow_worth(kit) if kit.arrows else 1)
    return min(armed, _CHASED_UNARMED * speed**2)


def _arrow_worth(kit: Kit) -> float:
    return (_ARROW_OF_BEARER if kit.ring else _ARROW_OF_SEEKER) / (kit.arrows + 2)
