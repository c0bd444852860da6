"""Talk at a table, and a person's key, from a chat."""

from labirint.store.telegram_chats import load_chat
from tests.support.server import ok
from tests.support.short_games import BAND, CORRIDOR
from tests.support.telegram_chats import all_sent, game_id_in, link_in, seated, words


def test_talk_goes_both_ways_stays_text_and_can_be_muted(server, ann):
    game = seated(server, ann, "treasure", CORRIDOR)
    bob = game.join("Bob")
    ok(game.post("/messages", bob, text="<b>hi</b>\nYou perished."))
    assert ann.hears("💬 Bob: <b>hi</b> You perished.").is_silent
    ann.says("/say good luck")
    ann.says("/say")
    ann.presses("👏")
    said = ok(game.get("/messages", bob, after=1))["messages"]
    assert [(one["name"], one["text"]) for one in said] == [("Ann", "good luck"), ("Ann", "👏")]

    ann.says("/mute")
    ok(game.post("/messages", bob, text="unheard"))
    ann.says("east")
    ann.says("/mute")
    ok(game.post("/messages", bob, text="heard again"))
    ann.hears("heard again")
    all_sent(server)
    assert "unheard" not in ann.transcript
    assert "💬 Ann" not in ann.transcript


def test_only_the_organiser_turns_talk_off(server, generate, ann, bob):
    generate(CORRIDOR)
    ann.says("/new race kids post")
    bob.opens(link_in(ann.hears(words("telegram-invite"))))
    bob.says("/talk")
    bob.hears(words("hosting-needs-host"))
    ann.says("/talk")
    ann.presses("Nothing")
    bob.says("/say hello")
    bob.hears(words("talk-off"))


def test_a_linked_key_has_the_chats_games_and_the_chat_has_the_keys(server, generate, ann):
    key = server.client.person("Anna")
    in_chat = seated(server, ann, "treasure", CORRIDOR)
    in_browser, later = (server.client.make("treasure", map=CORRIDOR) for _ in range(2))
    in_browser.join("Anna", key)

    def own_games():
        return {game["id"] for game in ok(server.client.get("/api/me/games", key))["games"]}

    ann.opens(ok(server.client.post("/api/me/telegram", key))["url"])
    ann.hears("Agree only if")
    assert own_games() == {in_browser.id}
    ann.presses("Yes, link")
    ann.hears("Linked")
    later.join("Anna", key)
    ann.joins(later.id)
    ann.hears(words("telegram-your-name", name="Anna"))
    assert later.view()["player_count"] == 1

    generate(CORRIDOR)
    ann.says("/new race kids post")
    made = game_id_in(link_in(ann.hears(words("telegram-invite"))))
    assert own_games() == {in_browser.id, in_chat.id, later.id, made}
    ann.says("/games")
    assert len(ann.hears(words("telegram-choose-game")).buttons) == 4


def link_key(server, person, key):
    person.opens(ok(server.client.post("/api/me/telegram", key))["url"])
    person.presses("Yes, link")
    person.hears("Linked")


def games_followed(server, person):
    return {follow.game_id for follow in load_chat(server.database, person.id).follows}


def test_replacing_a_key_takes_its_seats_from_a_chat_that_had_them_through_it(server, ann):
    key = server.client.person("Anna")
    in_chat = seated(server, ann, "treasure", CORRIDOR)
    brought, invited, by_link = (server.client.make("treasure", map=CORRIDOR) for _ in range(3))
    brought.join("Anna", key)
    link_key(server, ann, key)
    invited.join("Anna", key)
    ann.joins(invited.id)
    ann.opens(ok(by_link.post("/telegram", by_link.join("Anna", key)))["url"])
    ann.hears("The seat of Anna")
    assert games_followed(server, ann) == {in_chat.id, brought.id, invited.id, by_link.id}

    key = ok(server.client.post("/api/me/key", key, key="a new key, please"))["token"]
    assert games_followed(server, ann) == {in_chat.id}
    ann.says("east")
    ann.hears(words("telegram-no-game"))
    assert by_link.reports(key)[-1]["seq"] == 1

    link_key(server, ann, key)
    assert games_followed(server, ann) == {in_chat.id, brought.id, invited.id, by_link.id}


def test_revoking_a_seats_links_takes_it_from_its_chats(server, ann, bob):
    game = server.client.make("ring", map=BAND)
    ann.joins(game.id)
    ann.hears(words("telegram-your-name", name="Ann"))
    token = ok(game.post("/links", game.host, name="Ann"))["token"]
    unused = ok(game.post("/telegram", token))["url"]
    ok(game.keep_only(token))

    assert games_followed(server, ann) == set()
    ann.joins(game.id)
    ann.hears(words("hosting-revoked-token"))
    bob.opens(unused)
    bob.hears(words("telegram-link-used"))
    ann.opens(ok(game.post("/telegram", token))["url"])
    ann.hears("The seat of Ann")
