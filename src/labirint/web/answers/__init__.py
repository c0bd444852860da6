"""What the routes answer, for `/openapi.json` and the page's types. No answer is passed through these models.

After a change, `python -m scripts.page_types` writes the page's types again.
"""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from labirint.games import Json

# As a field's default: the answer may lack the field, which is not the same as null.
OPTIONAL: Any = Field(default_factory=lambda: None)
Options = dict[str, bool | int | str]


class Answer(BaseModel):
    model_config = ConfigDict(defer_build=True, use_attribute_docstrings=True)


class OpenAnswer(Answer):
    """A game may add fields of its own."""

    model_config = ConfigDict(extra="allow")


class Done(Answer):
    ok: bool


class Fault(Answer):
    code: str
    text: str
    line: int = OPTIONAL
    cell: str = OPTIONAL


class Refusal(Answer):
    detail: str
    code: str
    faults: list[Fault] = OPTIONAL
    """Of a map."""
    start: int = OPTIONAL
    """With `end`, the characters of an order's text that were not understood."""
    end: int = OPTIONAL
    suggestion: str = OPTIONAL
    """The order as it was probably meant."""


def gives(model: type[Answer], status: int = 200) -> dict[int | str, Json]:
    """For a route's `responses`. Unlike `response_model`, it neither checks nor filters what is sent."""
    return {status: {"model": model}}


def keep_only_models(description: Json) -> None:
    """FastAPI adds "any object" to the model of a route that returns `Json`."""
    for methods in description["paths"].values():
        for operation in methods.values():
            for response in operation["responses"].values():
                for content in response.get("content", {}).values():
                    if model := content.get("schema", {}).get("$ref"):
                        content["schema"] = {"$ref": model}
