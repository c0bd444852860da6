import pytest

from labirint.board import E, N, S, W
from labirint.games.catalogue import GAMES
from labirint.games.program import Order
from labirint.games.reports import Stopped
from labirint.games.ring import events as ring
from labirint.games.ring.events import Kit
from labirint.games.ring.rules.game import RingGame
from labirint.games.ring.rules.world import Death
from labirint.games.ring.steps import THROW
from labirint.games.steps import Attack, Move
from labirint.games.treasure import events as treasure
from labirint.games.treasure.objects import INDESTRUCTIBLE, Item, Object
from labirint.games.treasure.rules.run import Run
from labirint.games.treasure.steps import Bomb
from labirint.text import LANGUAGES
from labirint.text.options import describe_option, option_title
from labirint.text.reports import describe_report, describe_reports
from labirint.text.words import words_of
from tests.support import random_games

HERE = treasure.Here("NW", 5, 3, 1, 7)


def round_of(step, *events, number=1):
    return ring.RingReport(number, step, events, Kit(2, True, False))


@pytest.mark.parametrize(
    ("report", "english", "russian"),
    [
        (
            round_of(Move(N), ring.WALL, ring.BEAST_NEAR),
            "There is a wall to the north. You see nobody. A beast is near.",
            "На севере стена. Никого не видно. Зверь близко.",
        ),
        (
            round_of(
                Move(E, N, S), ring.Dropped(1, 0, 0), ring.Killed("cow"), ring.PASSED, ring.SEES_SOMEONE
            ),
            "You dropped an arrow. You shot north and swung your axe south. You killed the cow."
            " You went east. You see someone.",
            "Вы положили стрелу. Вы выстрелили на север и ударили топором на юг. Вы убили корову."
            " Вы прошли на восток. Вы кого-то видите.",
        ),
        (
            round_of(Move(N, axe=N), ring.PASSED, ring.Found(21, 2, 5), Stopped("find")),
            "You swung your axe north. You went north. You found 21 arrows, 2 axes and 5 rings."
            " Your program stopped at the find. You see nobody.",
            "Вы ударили топором на север. Вы прошли на север. Вы нашли 21 стрелу, 2 топора и 5 колец."
            " Программа остановлена из-за находки. Никого не видно.",
        ),
        (
            round_of(Move(N, axe=False), ring.PASSED),
            "You went north. You see nobody.",
            "Вы прошли на север. Никого не видно.",
        ),
        (
            round_of(Attack(W), ring.Died(), ring.GameOver("Ann")),
            "You shot west. You died. The game is over. The winner is Ann.",
            "Вы выстрелили на запад. Вы погибли. Игра окончена. Побеждает Ann.",
        ),
        (
            treasure.TreasureReport(0, None, (HERE,)),
            "You are at the entrance. Walls: north and west. Lives 5, bombs 3, ladders 1, moves 7.",
            "Вы стоите у входа. Стены: север и запад. Жизней: 5, бомб: 3, лестниц: 1, ходов: 7.",
        ),
        (
            treasure.TreasureReport(
                3, Move(S), (treasure.Arrived("monster", None, "{0}"), treasure.Hurt(2), treasure.Perished())
            ),
            "You went south and met a monster. Its name is {0}. You lost 2 lives."
            " That was your last life: you have perished.",
            "Вы прошли на юг и встретили монстра. Это {0}. Вы потеряли 2 жизни."
            " Жизней больше нет: вы погибли.",
        ),
        (
            treasure.TreasureReport(
                3,
                Bomb(E),
                (
                    treasure.Blasted("wall"),
                    treasure.Here("S", 1, 0, 0, 9, {"N": 2, "E": 1, "S": 0}, "SE", "NE"),
                ),
            ),
            "You blew up the wall to the east. Wall: south. Lantern, cells to the wall: north 2, east 1."
            " Compass: the exit is to the south-east. Thread: go north or east."
            " Lives 1, bombs 0, ladders 0, moves 9.",
            "Вы бросили бомбу на восток и взорвали стену. Стена: юг."
            " Фонарь, клеток до стены: север 2, восток 1."
            " Компас указывает на юго-восток. Нить ведёт на север или на восток."
            " Жизней: 1, бомб: 0, лестниц: 0, ходов: 9.",
        ),
    ],
)
def test_a_report_in_words(report, english, russian):
    assert (describe_report("en", report), describe_report("ru", report)) == (english, russian)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_treasure_events_sound_alike(language):
    spendable = ("room", "chest", "bonus", "aid", "monster", "depot")
    targets = {*Object} - INDESTRUCTIBLE | {"wall", "outer_wall", "depot", "nothing"}
    events = [
        *(treasure.Arrived(str(on)) for on in (*Object, "empty")),
        *(treasure.Arrived(on, True) for on in spendable),
        *(treasure.Blasted(str(what)) for what in targets),
        *(treasure.Got(str(item), 1) for item in Item),
        *(treasure.Used(item) for item in ("ladder", "shield")),
        *(treasure.Refused(why) for why in ("wall", "no_bombs")),
        *(kind(2) for kind in (treasure.Hurt, treasure.Healed, treasure.Delayed, treasure.Escaped)),
        *(treasure.Lost("bomb", 1), treasure.Carried(), treasure.Perished(), treasure.Resigned()),
        treasure.Revived(10),
    ]
    assert {type(event) for event in events} == set(treasure.EVENTS) - {treasure.Here}
    assert len(
        {describe_report(language, treasure.TreasureReport(1, Move(N), (event,))) for event in events}
    ) == len(events)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_ring_events_sound_alike(language):
    events = [
        *(ring.Killed(who) for who in ("bear", "nazgul", "gollum", "cow")),
        *(kind(1, 1, 1) for kind in (ring.Found, ring.Dropped)),
        *(ring.Killed("player", "Bob"), ring.GameOver("Bob"), ring.GameOver(None)),
        *(ring.Scored(1, 3), ring.Scored(3, 3), ring.SeesRing("N"), ring.SeesRing("NE")),
        *map(ring.SeesSomeone, (None, "", "N")),
        *(kind() for kind in ring.EVENTS if not kind.__match_args__),
    ]
    assert {type(event) for event in events} == set(ring.EVENTS)
    assert len({describe_report(language, round_of(Move(N), event)) for event in events}) == len(events)


def random_reports(seed):
    dice = random_games.dice_for(seed)
    run = Run(random_games.random_treasure_map(dice))
    game = RingGame.begin(random_games.random_ring_map(dice), bytes(16))
    for name in ("Ann", "Bob"):
        game.join(name)
        game.order(
            name, Order(tuple(random_games.random_ring_step(dice) for _ in range(30)), stops={"death": False})
        )
    yield from run.play([random_games.random_treasure_step(dice)])
    while not run.outcome and run.round < 30:
        yield run.step(random_games.random_treasure_step(dice))
    while not game.world.over and game.world.round < 30:
        yield from game.play_round().values()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_report_of_random_games_is_whole_sentences(language):
    for report in (report for seed in range(20) for report in random_reports(seed)):
        text = describe_report(language, report)
        assert text[0].isupper(), text
        assert text[-1] in ".!", text
        assert not any(flaw in text for flaw in ("  ", " .", " ,", "..", "\n", "{", "None")), text


def test_like_rounds_are_folded_and_the_kit_comes_last():
    reports = [round_of(Move(N), ring.PASSED, number=number) for number in (1000, 1001, 1002)]
    reports.append(round_of(THROW, ring.RingDestroyed(), number=1003))
    assert describe_reports("en", reports) == [
        "Rounds 1000–1002, each time: You went north. You see nobody.",
        "Round 1003. You threw your ring into the volcano. It was a false one, and is gone."
        " You are now somewhere else. You see nobody.",
        "You carry a bow, 2 arrows and an axe.",
    ]
    assert describe_reports("en", []) == []


def test_like_steps_are_folded_though_their_moves_differ():
    reports = [
        treasure.TreasureReport(n, Move(E), (treasure.Arrived("empty"), treasure.Here("NS", 5, 3, 1, n)))
        for n in (1, 2)
    ]
    assert describe_reports("ru", reports) == [
        "2 раза подряд: Вы прошли на восток. Стены: север и юг.",
        "Жизней: 5, бомб: 3, лестниц: 1, ходов: 2.",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_option_has_a_title_and_other_words_for_each_value(language, game):
    options = GAMES[game].options.describe()
    assert len({option_title(language, name) for name in options}) == len(options)
    for name, about in options.items():
        values = about.get("choices") or ((about["least"], 2, 5, 21) if "least" in about else (True, False))
        assert len({describe_option(language, name, value) for value in values}) == len(values)


@pytest.mark.parametrize(
    ("cause", "by", "killer", "english", "russian"),
    [
        ("arrow", "player", "Bob", "shot by Bob", "от стрелы игрока Bob"),
        ("arrow", "player", "Ann", "their own arrow came round", "от собственной стрелы"),
        ("axe", "bear", None, "the axe of the bear", "от топора медведя"),
        ("trampled", "bear", None, "trampled by the bear", "под лапами медведя"),
        ("caught", "gollum", None, "caught by Gollum", "от нападения Голлума"),
        ("walked_into", "nazgul", None, "walked into a nazgul", "наткнувшись на назгула"),
        ("true_ring", "player", "Ann", "not Orodruin", "не в тот вулкан"),
    ],
)
def test_a_death_names_its_place_and_cause(cause, by, killer, english, russian):
    for language, words in (("en", english), ("ru", russian)):
        text = words_of("ring").death(language, Death("Ann", "C4", cause, by, killer)._asdict())
        assert words in text
        assert "C4" in text
