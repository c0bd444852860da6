"""Games from the first command to the true map, through aiogram and the stand-in."""

from labirint.maps import read_map
from labirint.record.verify import verify
from labirint.render.png import svg_to_png
from labirint.render.svg import map_svg
from tests.support.server import Game
from tests.support.short_games import BAND, CORRIDOR, RIVER
from tests.support.telegram_chats import Group, Person, all_sent, confirmed, game_id_in, link_in, words

NAME = "<b>&"


def picture_of(text, language="en"):
    return svg_to_png(map_svg(read_map(text), language), 150)


def test_a_group_plays_ring_with_a_browser_player(server, telegram, generate):
    generate(BAND)
    group, winner, olga = Group(telegram, "<i>Club"), Person(telegram, NAME), Person(telegram, "Оля", "ru")
    winner.says("/ring", group)
    game = Game(server.client, game_id_in(link_in(group.hears(words("telegram-invite-web")))))
    winner.presses(words("game-join"), group)
    winner.hears("<i>Club", f"You play as {NAME}.", "How to play", words("game-first-order"))
    web = game.join("Web")
    olga.presses(words("game-join"), group)
    olga.hears("Как играть")
    first = winner.taps(words("pad-west"))
    olga.says("жду 3 раза")
    olga.hears(words("desk-accepted", "ru"))
    group.hears(words("telegram-first-orders", names="Web"))

    winner.presses("Start now", group)
    group.hears(words("notice-started"), words("game-awaits", names="Web"))
    game.order(web, "wait x3")
    winner.hears("You found a ring", words("game-your-turn"))
    telegram.repeat(first)
    confirmed(telegram, first)
    group.hears(words("game-awaits", names=NAME))
    telegram.blocked.add(olga.id)
    winner.says("west, throw")

    assert group.hears(words("notice-over", winner=NAME), "true map").file == picture_of(BAND)
    winner.hears("You have won!", "true map", "Another game?")
    assert game.view()["round"] == 3
    assert winner.pad == []
    assert "You went" not in group.transcript
    assert "ring." not in group.transcript.partition(words("notice-started"))[2]

    telegram.blocked.clear()
    olga.says("/status")
    assert olga.hears(f"Побеждает {NAME}", "Вот каким был лабиринт").file == picture_of(BAND, "ru")
    winner.presses("Record")
    assert verify(winner.hears("labirint verify").file.splitlines()).reports == 9


def test_a_duel_with_a_map_file_and_a_rematch(server, telegram, generate, ann):
    generate(CORRIDOR)
    rival = Person(telegram, NAME, "ru")
    ann.says("/new")
    ann.presses(words("home-duel"))
    ann.presses(words("preset-kids"))
    invitation = link_in(ann.hears(words("telegram-invite")))
    rival.opens(invitation)
    ann.hears(words("game-hand-in"), words("notice-joined", name=NAME))

    ann.sends_file(BAND.encode())
    ann.hears(words("telegram-map-refused"), words("table-wrong-game", game="ring"))
    ann.sends_file(RIVER.encode("utf-16"))
    ann.hears(words("game-locked"))
    rival.presses(words("game-generate", "ru"))
    rival.presses("Составить и сдать")
    for player, language in ((ann, "en"), (rival, "ru")):
        player.hears(words("notice-started", language), words("game-your-turn", language))

    rival.says("2 на восток")
    rival.hears("Жизней: 5")
    rival.says("запад")
    assert rival.hears("<b>Grue</b>", "Вот каким был лабиринт").file == picture_of(RIVER, "ru")
    all_sent(server)
    assert [message for message in ann.messages if message.file] == []
    for _ in range(3):
        ann.taps(words("pad-east"))
    ann.hears(words("play-par", moves=3), words("notice-over", winner="Ann"), "1. Ann: 3 moves", NAME)
    assert ann.hears("true map").file == picture_of(CORRIDOR)
    rival.hears(words("notice-over", "ru", winner="Ann"), "1. Ann: 3 хода")

    ann.presses("Rematch")
    rival.hears(words("notice-rematch", "ru", name="Ann"))
    rival.presses("Реванш")
    rival.hears("№ 2", words("game-hand-in", "ru"))
    next_id = Game(server.client, game_id_in(invitation)).view()["rematch"]
    assert [player["name"] for player in Game(server.client, next_id).view()["players"]] == ["Ann", NAME]


def test_a_group_races_with_an_open_log(server, telegram, generate, ann, bob):
    generate(CORRIDOR)
    group = Group(telegram)
    ann.says("/race ЛЕГКИЙ live open", group)
    group.hears(words("preset-easy"), "closes in 60 minutes", words("game-fact-open-log"))
    for player in (ann, bob):
        player.presses(words("game-join"), group)
    group.hears(words("telegram-walking", names="Ann, Bob"))
    ann.says("e w 3e")
    group.hears("Ann has escaped in 5 moves", "found a chest", words("telegram-walking", names="Bob"))
    bob.hears("Ann: You went east")
    bob.says("3e")
    group.hears("Everyone has finished")
    all_sent(server)
    assert not any(message.file for screen in (group, ann, bob) for message in screen.messages)

    ann.presses("End the race", group)
    ann.presses("End it", group)
    for screen in (group, ann, bob):
        screen.hears(words("notice-over", winner="Bob"), "1. Bob: 3 moves\n2. Ann: 5 moves")
        assert screen.hears("true map").file == picture_of(CORRIDOR)


def test_a_duel_with_a_bot_on_generated_labyrinths(server, ann):
    ann.says("/start")
    ann.presses(words("home-bot"))
    ann.presses(words("preset-kids"))
    ann.presses(words("game-generate"))
    ann.presses("Make and lock it")
    ann.hears(words("report-start"))
    ann.says("/resign")
    ann.presses("Resign")
    ann.hears("The game is over")
    assert ann.button("Rematch")


def test_the_chat_tells_each_step_and_then_the_kit(server, ann):
    game = server.client.make("treasure", map=RIVER, name="Ann")
    ann.opens(game.post("/telegram", game.token).json()["url"])
    ann.hears(words("report-start"))
    ann.says("e w 2e")
    assert ann.hears("moves 4").text.splitlines() == [
        "Order accepted: east, west, east ×2.",
        "",
        "You went east. Walls: north and south.",
        "You went west, back to the entrance. Walls: north, south and west.",
        "You went east. Walls: north and south.",
        "You went east and fell into the river. The current carried you to its mouth. Wall: south.",
        "Lives 5, bombs 3, ladders 1, moves 4.",
    ]
