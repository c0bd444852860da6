"""Revoking a seat's links."""

from tests.support.server import Server, ok
from tests.support.tables import CELLS


def new_link(game, name):
    return ok(game.post("/links", game.host, name=name))["token"]


def test_only_the_referee_revokes_and_only_that_seats_other_links(client):
    game = client.make("ring", map=CELLS)
    old, bob = ok(game.post("/players", name="Ann", key="hers"))["token"], game.join("Bob")
    new = new_link(game, "Ann")
    assert game.keep_only(old, by=old).status_code == 403
    assert [game.keep_only(token).status_code for token in (game.host, "unknown")] == [409, 409]
    assert [game.keep_only(token).status_code for token in (new, new, old)] == [200, 200, 409]
    game.post("/players", name="Ann", key="hers")
    assert [game.get("", token).status_code for token in (old, new, bob, game.host)] == [401, 200, 200, 200]


def test_a_link_revoked_on_one_server_ends_its_stream_and_orders_on_another(postgres, tmp_path):
    location = postgres.new_database()
    with Server(tmp_path, db=location) as one, Server(tmp_path, db=location) as other:
        with one.client() as first, other.client() as second:
            game = first.make("ring", map=CELLS)
            old, there = game.join("Ann"), game.through(second)
            new = new_link(game, "Ann")
            with there.stream(old, view="true") as events:
                assert next(events)["you"]["name"] == "Ann"
                ok(game.keep_only(new))
                assert list(events) == []
            refused = there.post("/orders", old, text="north")
            assert (refused.status_code, refused.json()["code"]) == (401, "hosting-revoked-token")
            there.order(new, "north")
        assert "Traceback" not in one.output + other.output
