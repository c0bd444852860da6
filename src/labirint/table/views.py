"""What anyone may know of a table, and what a seat may know of itself besides its reports.

Both are built up from what is public on purpose, never cut down from the referee's view.
"""

from labirint.games import Json
from labirint.table.seats import Seat
from labirint.table.table import Table


def public_view(table: Table) -> Json:
    setup = table.setup
    return {
        "game": setup.game,
        "mode": setup.mode.value,
        "title": setup.title,
        "preset": setup.preset,
        "earlier_day": setup.earlier_day,
        "organiser": setup.organiser.value,
        "public": setup.public,
        "open_log": setup.open_log,
        "paper": setup.paper,
        "autopilot": setup.autopilot,
        "created_at": setup.created_at,
        "status": table.status,
        "joinable": table.is_joinable,
        "max_seats": setup.max_seats,
        "player_count": len(table.seats),
        "winner": table.winner,
        "notice_count": table.notice_count,
        "labyrinths": [_labyrinth_view(table, number) for number in range(len(table.labyrinths))],
        **table.shared_view(),
    }


def seat_view(table: Table, seat: Seat) -> Json:
    return {
        "name": seat.name,
        "seat": seat.number,
        "seq": seat.seq,
        "left": seat.left,
        "reason": seat.reason,
        "my_turn": table.is_turn_of(seat),
        "deadline_at": table.deadline_for(seat),
        "labyrinth": table.labyrinth_walked_by(seat),
        **table.own_view(seat),
    }


def _labyrinth_view(table: Table, number: int) -> Json:
    labyrinth, author = table.labyrinths[number], table.author_of(number)
    return {
        "author": author and author.name,
        "commitment": labyrinth and labyrinth.commitment,
        "uploaded": labyrinth and labyrinth.uploaded,
        "options": labyrinth and labyrinth.options,
        "revealed": labyrinth is not None and table.is_revealed(number),
    }
