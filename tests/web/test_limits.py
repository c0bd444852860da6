from contextlib import ExitStack

import httpx
import pytest

from labirint.web.limits import A_MINUTE, MAX_BODY_BYTES, MAX_STREAMS, LimitError, Limits, network_of
from tests.support.postgres import free_port
from tests.support.server import Server, bearer, run_labirint, wait_until
from tests.support.tables import CELLS, CORRIDOR


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limited"), rate_limits=True) as server:
        yield server


def make_from(client, address):
    body = {"game": "treasure", "map": CORRIDOR}
    return client.http.post("/api/games", json=body, headers={"X-Forwarded-For": address})


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_past_the_limit_is_refused(client, chunked):
    body = b" " * (MAX_BODY_BYTES + 1)
    refused = client.http.post("/api/games", content=iter([body]) if chunked else body)
    assert refused.status_code == 413
    assert "3,200,000" in refused.json()["detail"]


def test_a_game_of_ring_seats_a_hundred(client):
    game = client.make("ring", map=CELLS)
    for number in range(100):
        game.join(f"Player {number}")
    refused = game.post("/players", name="One more")
    assert (refused.status_code, refused.json()["code"]) == (409, "table-full")


def test_games_are_counted_for_each_client_behind_a_proxy(limited):
    with limited.client() as client:
        answers = [make_from(client, "203.0.113.5") for _ in range(A_MINUTE["games"] + 1)]
        assert [answer.status_code for answer in answers] == [201] * A_MINUTE["games"] + [429]
        assert answers[-1].headers["Retry-After"]
        assert make_from(client, "203.0.113.6").status_code == 201


def test_only_a_named_proxy_may_say_who_the_client_is(tmp_path):
    with Server(tmp_path, "--proxy", "203.0.113.1", rate_limits=True) as server, server.client() as client:
        answers = [make_from(client, f"198.51.100.{number}") for number in range(A_MINUTE["games"] + 1)]
        assert answers[-1].status_code == 429


def test_a_key_held_down_for_a_minute_meets_no_limit_and_a_flood_does():
    limits = Limits()
    fastest_repeats = 60 * 66
    for _ in range(A_MINUTE["orders"]):
        limits.spend("orders", "seat")
    assert A_MINUTE["orders"] > fastest_repeats
    with pytest.raises(LimitError, match="web-too-many-orders"):
        limits.spend("orders", "seat")
    limits.spend("orders", "another seat")


def test_a_seats_streams_are_limited_and_given_back(limited):
    with limited.client() as client:
        game = client.make("treasure", map=CORRIDOR, name="Ann")

        def status():
            with client.http.stream("GET", f"{game.path}/stream", headers=bearer(game.token)) as answer:
                return answer.status_code

        with ExitStack() as streams:
            for _ in range(MAX_STREAMS["seat"]):
                streams.enter_context(game.stream(game.token))
            assert status() == 429
        assert wait_until(lambda: status() == 200)


def test_an_ipv6_subscriber_is_one_client():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:1::1")
    assert network_of("::ffff:192.0.2.1") != network_of("::ffff:192.0.2.2")


def test_metrics_have_a_port_of_their_own(tmp_path):
    port = free_port()
    with Server(tmp_path, "--metrics-port", str(port)) as server, server.client() as client:
        game = client.make("treasure", map=CORRIDOR, name="Ann")
        game.order(game.token, "east")
        assert client.get("/metrics").status_code == 404
        metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
    assert 'labirint_request_seconds_count{route="/api/games/{game_id}/orders",status="200"} 1.0' in metrics
    assert "labirint_writes_total 2.0" in metrics
    assert game.id not in metrics


def test_a_port_that_is_taken_is_named(server, tmp_path):
    done = run_labirint("serve", "--port", server.port, "--db", tmp_path / "other.db")
    assert done.returncode == 1
    assert f"port {server.port}" in done.stderr


def test_sharing_prints_the_address_and_its_code(tmp_path):
    with Server(tmp_path, "--share", "--host", "127.0.0.1") as server, server.client() as client:
        wait_until(lambda: "Games are kept" in server.output)
        assert f"Friends can open {server.url}" in server.output
        assert "█" in server.output
        assert client.get("/api/site").json()["address"] == server.url


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("--proxy", "127.0.0.1, nginx"),
        ("--proxy", "10.0.0.1/8"),
        ("--public-url", "maze.example.org"),
        ("--public-url", "https://example.org/maze"),
    ],
)
def test_an_address_that_cannot_work_is_refused_at_the_start(tmp_path, option, value):
    done = run_labirint("serve", "--port", 0, "--db", tmp_path / "games.db", option, value)
    assert done.returncode == 2
    assert option in done.stderr
