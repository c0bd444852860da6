"""What a report carries besides the turn, for notebooks and bots."""

from labirint.games import Json
from labirint.games.reports import Report
from labirint.games.terra.rules.game import TerraGame


def briefing_of(game: TerraGame) -> Json:
    sheet = game.map.board.sheet
    return {"width": sheet.width, "height": sheet.height, "options": game.options.to_json()}


def copy_for(name: str, report: Report, start: str | None) -> Report:
    """Only the mover is told the cell that they `start` on."""
    if start is None or name != report.mover:
        return report
    return report._replace(briefing=(report.briefing or {}) | {"start": start})
