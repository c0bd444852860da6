"""The shot, the blow and the move that are likeliest to get a bot out of an alarm alive."""

from collections.abc import Iterator, Sequence
from itertools import product

from labirint.board import Direction
from labirint.games.reports import Kit
from labirint.games.steps import Move

# Losses are counted in lives. After a step away the killer is surely behind, and easy to hit.
_CHASED_ARMED, _CHASED_UNARMED = 0.08, 0.6
_AS_GOOD = 0.02
# Arrows are spent for good and only a bearer can win, so without a ring only a full quiver is used.
_ARROW_OF_BEARER, _ARROW_OF_SEEKER = 0.8, 5.0


def best_defences(
    kit: Kit, threats: Sequence[float], passes: Sequence[float], directions: Sequence[Direction]
) -> dict[Direction, Move]:
    """The turns that lose least, by the direction of their move. `passes` is the chance of no bump."""
    likeliest = sorted(directions, key=lambda way: -threats[way])[:2]

    def loss(move: Move) -> float:
        return _loss(kit, move, threats, passes[move.direction])

    moves = [min(_turns(kit, way, likeliest), key=loss) for way in directions]
    least = min(map(loss, moves))
    return {move.direction: move for move in moves if loss(move) <= least + _AS_GOOD}


def _turns(kit: Kit, way: Direction, likeliest: Sequence[Direction]) -> Iterator[Move]:
    aims = (*likeliest, way)
    for shot, blow in product((None, *aims) if kit.arrows else (None,), aims if kit.axe else (None,)):
        yield Move(way, shot, blow)


def _loss(kit: Kit, move: Move, threats: Sequence[float], pass_chance: float) -> float:
    """A killer that is not hit wins if the bot walks into it or bumps, and else gives chase."""
    shoots = move.shoot is not None
    elsewhere = 1 - pass_chance * (1 - _chase_loss(kit._replace(arrows=kit.arrows - shoots)))
    return shoots * _arrow_worth(kit) + sum(
        threat * (1 if way == move.direction else elsewhere)
        for way, threat in enumerate(threats)
        if way not in (move.shoot, move.axe)
    )


def _chase_loss(kit: Kit) -> float:
    if kit.axe:
        return _CHASED_ARMED
    return min(_CHASED_UNARMED, _CHASED_ARMED + _arrow_worth(kit)) if kit.arrows else _CHASED_UNARMED


def _arrow_worth(kit: Kit) -> float:
    return (_ARROW_OF_BEARER if kit.ring else _ARROW_OF_SEEKER) / (kit.arrows + 2)
