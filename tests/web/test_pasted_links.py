"""Links as chats treat them: cut short, followed by punctuation, and shown with a preview."""

import io
import re
from base64 import urlsafe_b64encode
from hashlib import sha256
from html import unescape

import pytest
from PIL import Image

from labirint.hosting.tokens import Mint, digest, is_person_key
from tests.support.server import ok
from tests.support.tables import CELLS


def preview_of(client, path):
    page = client.get(path)
    assert page.status_code == 200
    tags = re.findall(r'<meta property="og:(\w+)" content="([^"<>]*)" />', page.text)
    return {name: unescape(text) for name, text in tags}


def size_of(client, address):
    picture = client.get(address)
    assert picture.headers["content-type"] == "image/png"
    return Image.open(io.BytesIO(picture.content)).size


def test_nothing_minted_ends_in_a_sign_and_a_repeated_request_keeps_its_first_releases_hash():
    mint, guarded = Mint(b"secret"), 0
    for key in map(str, range(500)):
        token, person_key = mint.token("seat", key), mint.person_key(key)
        assert (token[-1] + person_key[-1] + mint.game_id(key)[-1]).isalnum()
        assert (is_person_key(person_key), is_person_key(token)) == (True, False)
        released = urlsafe_b64encode(mint.draw("token seat", key)[:24]).decode()
        assert digest(token) == digest(released) == sha256(released.encode()).hexdigest()[:32]
        guarded += token != released
    assert guarded > 5


def test_a_token_that_would_end_in_a_sign_works_in_its_old_form_and_its_new(client):
    games = (client.make("ring", name="Ann", map=CELLS, key=f"try {number}") for number in range(1000))
    game, token = next((game, one) for game in games for one in (game.token, game.host) if len(one) > 32)
    assert game.view(token) == game.view(token[:-1]) != game.view()
    assert game.get("", token[:-2]).status_code == 401


@pytest.mark.parametrize("path", ["/editor.", "/me,", "/tablet).", "/r)", "/,", "/rules/ring.", "/g/gone»"])
def test_a_path_followed_by_punctuation_gets_the_page(client, path):
    assert preview_of(client, path)["title"] == "Labirint · Лабиринт"


def test_other_paths_are_still_not_found(client):
    assert [client.get(path).status_code for path in ("/editors", "/me.js", "/api/site.")] == [404] * 3


def test_an_invitation_shows_its_title_as_text_and_a_picture_and_no_secret(client):
    title = '"><script>alert(1)</script> & <!-- preview -->'
    game = client.make("ring", name="Annabel", map=CELLS, title=title)
    preview = preview_of(client, f"/g/{game.id}).")
    assert preview["title"] == title
    assert preview["image"].startswith(str(client.http.base_url))
    assert size_of(client, preview["image"]) == (1200, 630)
    assert preview_of(client, f"/g/{client.make('ring', map=CELLS).id}")["title"] == "Ring · Кольцо"

    room = ok(client.post("/api/rooms", client.person("Annabel"), title="5 <b>", name="Annabel"))
    assert preview_of(client, f"/r/{room['id']}")["title"] == "5 <b>"
    pages = client.get(f"/g/{game.id}").text + client.get(f"/r/{room['id']}").text
    assert not [text for text in (game.token, game.host, "Annabel", room["code"], "<b>") if text in pages]


def test_the_page_can_be_added_to_a_home_screen(client):
    links = dict(re.findall(r'<link rel="([\w-]+)" href="([^"]+)"', client.get("/").text))
    assert size_of(client, links["apple-touch-icon"]) == (180, 180)
    answer = client.get(links["manifest"])
    assert answer.headers["content-type"] == "application/manifest+json"
    manifest, folder = answer.json(), links["manifest"].rpartition("/")[0]
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    sizes = {icon["sizes"]: size_of(client, f"{folder}/{icon['src']}") for icon in manifest["icons"]}
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}
