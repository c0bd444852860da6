"""Every locale file, against its twin and against the code that uses it."""

import ast
from functools import cache

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as fluent

from labirint.text.catalogue import LANGUAGES, LOCALES, locale_files, locale_text

AREAS = sorted({path.stem for language in LANGUAGES for path in locale_files(language)})
SOURCE = LOCALES.parent.parent


class Uses(visitor.Visitor):
    def __init__(self, message):
        self.variables, self.messages, self.choices = set(), set(), []
        self.visit(message)

    def generic_visit(self, node):
        if isinstance(node, fluent.VariableReference):
            self.variables.add(node.id.name)
        elif isinstance(node, fluent.MessageReference):
            self.messages.add(node.id.name)
        elif isinstance(node, fluent.SelectExpression):
            self.choices.append({getattr(variant.key, "name", "") for variant in node.variants})
        super().generic_visit(node)


@cache
def entries(language, area):
    return FluentParser().parse(locale_text(language, area)).body


@cache
def messages(language, area):
    return {entry.id.name: entry for entry in entries(language, area) if isinstance(entry, fluent.Message)}


def variables(language, message):
    """With those of the messages that it includes, which must be in the same file."""
    uses = Uses(messages(language, message.partition("-")[0])[message])
    assert {other.partition("-")[0] for other in uses.messages} <= {message.partition("-")[0]}
    return uses.variables.union(*(variables(language, other) for other in uses.messages))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("area", AREAS)
def test_a_file_is_well_formed(language, area):
    assert [entry.content for entry in entries(language, area) if isinstance(entry, fluent.Junk)] == []
    ids = [entry.id.name for entry in entries(language, area) if isinstance(entry, fluent.Message)]
    assert [name for name in ids if ids.count(name) > 1 or not name.startswith(f"{area}-")] == []


@pytest.mark.parametrize("area", AREAS)
def test_the_languages_have_the_same_messages_and_variables(area):
    english, russian = (
        {message: variables(language, message) for message in messages(language, area)}
        for language in LANGUAGES
    )
    assert english == russian


@pytest.mark.parametrize("area", AREAS)
def test_a_russian_plural_with_few_also_has_many(area):
    for name, message in messages("ru", area).items():
        for keys in Uses(message).choices:
            assert "few" not in keys or keys & {"many", "other"}, name


def literal_uses():
    """Each call of `say`, `refusal` or an error with a literal id: where, the id and its arguments."""
    for path in sorted(SOURCE.rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(call.func, "id", "") if isinstance(call, ast.Call) else ""
            if name in ("say", "refusal", "Fault") or name.endswith("Error"):
                given = {keyword.arg for keyword in call.keywords} | (
                    {"word"} if name == "refusal" else set()
                )
                for argument in call.args[name == "say" :][:1]:
                    options = (
                        [argument.body, argument.orelse] if isinstance(argument, ast.IfExp) else [argument]
                    )
                    for option in filter(is_id, options):
                        yield f"{path.relative_to(SOURCE)}:{call.lineno}", option.value, given


def is_id(node):
    text = node.value if isinstance(node, ast.Constant) else None
    return isinstance(text, str) and "-" in text and " " not in text


def test_every_literal_code_has_a_message_and_is_given_its_variables():
    uses = list(literal_uses())
    assert len(uses) > 100
    faults = []
    for place, message, given in uses:
        area = message.partition("-")[0]
        if area not in AREAS or message not in messages("en", area):
            faults.append(f"{place}: no message {message}")
        elif None not in given and (missing := variables("en", message) - given):
            faults.append(f"{place}: {message} needs {missing}")
    assert faults == []
