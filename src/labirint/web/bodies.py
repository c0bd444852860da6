"""The fields that several routes' bodies share."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from labirint.games import Json
from labirint.table.setup import DAY
from labirint.web.limits import MAX_BODY_BYTES

Key = Annotated[str, Field(min_length=1, max_length=200, description="Random. Sent again, it plays nothing.")]
Name = Annotated[str, Field(max_length=1000)]
Word = Annotated[str, Field(max_length=100)]
Seconds = Annotated[float, Field(ge=0, le=366 * DAY)]
Period = Annotated[float, Field(gt=0, le=366 * DAY)]
Strength = Literal["weak", "medium", "strong"]
# The largest number that both databases take as an integer, less room to count on from it.
MAX_SEQ = 2_000_000_000


class Body(BaseModel):
    # A limit on length also makes Pydantic refuse text that is not Unicode.
    model_config = ConfigDict(allow_inf_nan=False, str_max_length=MAX_BODY_BYTES)


class PaceFields(Body):
    start_players: Annotated[int, Field(ge=1, le=100)] | None = None
    start_after_s: Seconds | None = None
    round_deadline_s: Period | None = None
    burst_rounds: Annotated[int, Field(ge=1, le=1000)] | None = None
    sleep_after: Annotated[int, Field(ge=1, le=1000)] | None = None

    def pace_changes(self) -> Json:
        return self.model_dump(include=set(PaceFields.model_fields), exclude_none=True)
