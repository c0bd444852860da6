from urllib.parse import parse_qsl, urlsplit

from sqlalchemy import select

from labirint.store import schema
from tests.support.server import Game, Server, ok
from tests.support.short_games import BAND, CORRIDOR
from tests.support.telegram_chats import all_sent, count_rows, game_id_in, link_in, seated, words
from tests.support.telegram_stand_in import TOKEN

HOUR = 60 * 60


def link_for(game, token):
    return ok(game.post("/telegram", token))["url"]


def everything_stored(server):
    with server.database.reading() as connection:
        return str([connection.execute(select(table)).all() for table in schema.metadata.tables.values()])


def test_a_linked_seat_is_called_to_move_and_reminded(server, ann):
    game = server.client.make("ring", map=BAND, start_players=2)
    own, other = game.join("Anna"), game.join("Bob")
    game.order(own, "wait x20")
    ann.opens(link_for(game, own))
    ann.hears("The seat of Anna")
    game.order(other, "wait x10")
    all_sent(server)
    assert "Round" not in ann.transcript
    game.order(other, "wait x11")
    call = ann.hears(words("report-rounds", first="16", last="20"), words("game-your-turn"), "24 hours")
    assert not call.is_silent
    server.pass_time(20 * HOUR)
    ann.hears("⏰", "4 hours")

    ann.says("west")
    ann.hears("Round 21.", "You found a ring")
    assert game.reports(own)[-1]["step"] == {"move": "W"}


def test_a_walk_in_the_browser_is_not_repeated_in_the_chat_unless_asked(server, ann):
    game = server.client.make("treasure", map=CORRIDOR, name="Ann")
    ann.opens(link_for(game, game.token))
    game.order(game.token, "e w")
    all_sent(server)
    assert "You went" not in ann.transcript
    ann.says("/quiet")
    game.order(game.token, "e")
    ann.hears("every report", "moves 3")
    assert ann.transcript.count("You went") == 2


def test_a_duellist_is_reminded_before_a_run_times_out(server, ann):
    game = seated(server, ann, "treasure", mode="duel", terms="any")
    ann.sends_file(CORRIDOR.encode())
    ok(game.post("/labyrinth", game.join("Bob"), map=CORRIDOR))
    all_sent(server)
    server.pass_time(6 * 24 * HOUR + HOUR)
    ann.hears("⏰", "23 hours")
    server.pass_time(24 * HOUR)
    ann.hears(words("notice-timed-out", name="Ann"))


def test_a_link_works_once_and_for_an_hour(server, ann, bob):
    game = server.client.make("treasure", map=CORRIDOR, name="Ann")
    replaced, expired = (link_for(game, game.token) for _ in range(2))
    bob.opens(replaced)
    server.pass_time(HOUR + 1)
    bob.opens(expired)
    link = link_for(game, game.token)
    assert link.rpartition("=s_")[2] not in everything_stored(server)
    ann.opens(link)
    bob.opens(link)
    bob.hears(*[words("telegram-link-used")] * 3)
    assert count_rows(server, schema.telegram_follows) == 1


def test_a_link_never_costs_a_chat_the_seat_that_it_has(server, ann, bob):
    game = seated(server, ann, "treasure", CORRIDOR)
    link = link_for(game, game.join("Bob"))
    ann.opens(link)
    ann.hears(words("telegram-other-seat"))
    bob.opens(link)
    bob.hears("The seat of Bob")


def test_only_a_seat_gets_a_link_and_only_from_a_server_with_a_bot(server, tmp_path_factory):
    game = server.client.make("treasure", map=CORRIDOR)
    assert [game.post("/telegram", token).status_code for token in (None, game.host)] == [401, 403]
    with Server(tmp_path_factory.mktemp("no-bot")) as other, other.client() as client:
        without_bot = client.make("treasure", map=CORRIDOR, name="Ann")
        refusal = without_bot.post("/telegram", without_bot.token)
        assert "Traceback" not in other.output
    assert (refusal.status_code, refusal.json()["code"]) == (409, "telegram-is-off")


def test_a_seat_opens_in_the_browser_by_a_link_that_is_never_stored(server, telegram, generate, ann, bob):
    generate(CORRIDOR)
    ann.says("/new race kids post")
    bob.opens(link_in(ann.hears(words("telegram-invite"))))
    telegram.stalled.add(ann.id)
    for player in (ann, bob, bob):
        player.says("/web")
    bobs = {link_in(bob.hears("your private link")) for _ in range(2)}
    stored_meanwhile = everything_stored(server)
    assert "your private link" in stored_meanwhile
    telegram.stalled.clear()
    link = link_in(ann.hears("your private link"))

    game, tokens = Game(server.client, game_id_in(link)), dict(parse_qsl(urlsplit(link).fragment))
    assert game.view(tokens["seat"])["you"]["name"] == "Ann"
    assert game.view(tokens["host"])["host"]
    assert game.get("/state", tokens["host"]).status_code == 403
    ((role, token),) = parse_qsl(urlsplit(bobs.pop()).fragment)
    assert (role, game.view(token)["you"]["name"], bobs) == ("seat", "Bob", set())
    assert not any(secret in stored_meanwhile for secret in (*tokens.values(), token, TOKEN))
    game.order(tokens["seat"], "east")
    ann.hears("moves 1")
