"""What a player does on the page, for the browser tests."""

from playwright.sync_api import expect

from tests.support import desks

# Two rooms that do not touch. Whoever starts at A1 has the true ring and Orodruin to the east.
RING_MAP = """
format = 1
game = "ring"
grid = '''
+---+---+---+---+
|             o |
+---+---+---+---+
|               |
+   +   +   +   +
|               |
+---+---+---+---+
'''
things = [ { at = "C1", rings = ["true"] } ]
starts = [
    { at = "A1", compass = "NE" }, { at = "A2", compass = "NE" },
    { at = "A3", compass = "NE" }, { at = "B3", compass = "NE" },
]
"""
NOTE_TOASTS = """
    window.toastsShown = [];
    new MutationObserver(changes => {
        const added = changes.flatMap(change => [...change.addedNodes]);
        toastsShown.push(...added.filter(node => node.matches?.(".toast")).map(toast => toast.textContent));
    }).observe(document, {childList: true, subtree: true});
"""


def corridor(marks, extra=""):
    """A Treasure map of one row, with a mark or a blank for each cell."""
    return desks.corridor("treasure", "   ".join(marks), extra)


def as_file(text, name="map.toml", encoding="utf-8"):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode(encoding)}


def seat_link(server, game, token=None):
    return f"{server.url}/g/{game.id}#seat={token or game.token}"


def game_id(page):
    return page.url.rpartition("/")[2]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def status(page):
    return page.locator(".status-title")


def latest(page):
    return page.get_by_role("log")


def order_box(page):
    return page.locator("#order")


def give_order(page, text):
    order_box(page).fill(text)
    order_box(page).press("Enter")


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(status(page)).to_be_visible()


def confirm(page, name):
    page.get_by_role("dialog").last.get_by_role("button", name=name, exact=True).click()


def expect_toast(page, words):
    """Also one that has gone by now, as it may have on a slow machine."""
    page.wait_for_function("words => toastsShown.some(text => text.includes(words))", arg=words, polling=100)


def steps_played(game, token=None):
    return [report["step"] for report in game.reports(token or game.token) if report["step"]]
