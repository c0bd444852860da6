"""Terra on the page, played from the screen alone."""

import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.network import Held
from tests.support.playing import as_file, button, confirm, join, latest, order_box, seat_link, status

MAP = """
format = 1
game = "terra"
grid = '''
+---+---+---+---+
|             1 |
+   +   +   +   +
|             h |
+   +   +   +   +
              2 |
+---+---+---+---+
'''
things = [ { at = "B3", treasures = ["true"] } ]
"""
MAZE = "#######\n#S  # #\n# # # #\n# #   #\n### ###\n#    E#\n#######"


def point_at(page, frame, x, y):
    """Of the screen. `x` and `y` are in cells, from the north-west corner of the rectangle `frame`."""
    sheet = page.locator(frame)
    sheet.wait_for()
    box = sheet.evaluate("rect => rect.getBoundingClientRect().toJSON()")
    size = box["width"] / int(sheet.get_attribute("width"))
    return box["x"] + x * size, box["y"] + y * size


def tap_cell(page, cell, frame=".notebook-paper .board"):
    page.mouse.click(*point_at(page, frame, ord(cell[0]) - ord("A") + 0.5, int(cell[1]) - 0.5))


def press(page, *names):
    for name in names:
        button(page, name).click()


def pieces(page, name, kind):
    return page.locator(f".notebook-paper [data-player='{name}'] .terra-{kind}")


def paper_says(page):
    return page.locator(".notebook-status")


def test_two_play_a_whole_game_on_phones(server, client, new_page):
    game = client.make("terra", mode="group", map=MAP, name="Ann", start_players=2, round_deadline_s=600)
    ann = new_page(seat_link(server, game), phone=True)
    bob = new_page(f"{server.url}/g/{game.id}", phone=True)
    join(bob, "Bob")
    expect(status(ann)).to_have_text("Choose your cell")
    for cell in ("B2", "A1"):
        tap_cell(ann, cell)
        expect(paper_says(ann)).to_have_text(f"You start on {cell}.")
    tap_cell(bob, "C1")
    expect(pieces(ann, "Ann", "sure")).to_have_count(1)
    expect(pieces(ann, "Bob", "maybe")).to_have_count(12)
    expect(bob.locator(".terra-company [aria-current=true]")).to_contain_text("Ann")

    press(bob, "South")
    expect(bob.locator(".waiting-program")).to_contain_text("Your next turn: south")
    press(ann, "South")
    expect(latest(ann)).to_contain_text("Bob: goes south")
    expect(pieces(ann, "Bob", "maybe")).to_have_count(8)
    press(ann, "Shoot", "East", "South")
    expect(latest(bob)).to_contain_text("Bob has been wounded")
    expect(ann.locator(".terra-company").get_by_role("img", name="wounded")).to_be_visible()
    tap_cell(bob, "C1")
    expect(order_box(bob)).to_have_value("start C1")
    press(bob, "Send the order")
    expect(latest(ann)).to_contain_text("Bob: starts in a secret cell")
    press(bob, "East")
    expect(paper_says(bob)).to_contain_text("You are in one of")

    ann.context.set_offline(True)
    press(ann, "East")
    expect(ann.locator(".unconfirmed")).to_contain_text("east")
    ann.context.set_offline(False)
    ann.reload()
    expect(ann.locator(".terra-company .laden")).to_contain_text("Ann")
    assert_fits(ann)
    assert_accessible(ann)

    bob.get_by_role("button", name=re.compile("Lay Bob, scrap")).click()
    expect(paper_says(bob)).to_contain_text("It can lie here: place 1 of")
    press(bob, "Next place")
    expect(paper_says(bob)).to_contain_text("place 2 of")
    tap_cell(bob, "C1")
    expect(paper_says(bob)).to_have_text("It cannot lie here")
    tap_cell(bob, "D3")
    press(bob, "Merge")
    expect(pieces(bob, "Bob", "guessed")).to_have_count(1)
    press(bob, "Pencil", "Marks", "armory")
    tap_cell(bob, "A1")
    expect(bob.locator("[data-saving=false] .pencil-mark")).to_have_count(1)
    press(bob, "Done", "More")
    bob.get_by_label("Plain paper").check()
    bob.keyboard.press("Escape")
    expect(bob.locator(".notebook-paper .terra-piece")).to_have_count(0)
    expect(bob.locator(".notebook-paper .board")).to_be_visible()
    press(bob, "Onward")

    expect(status(ann)).to_have_text("Your turn")
    press(ann, "Plan", "West", "If…", "I get through", "Grenade", "South")
    expect(ann.locator("#read-back")).to_contain_text("grenade")
    press(ann, "Send the order", "Plan")
    expect(latest(bob)).to_contain_text("a blast")
    press(bob, "Wait")
    press(ann, "West")
    expect(status(ann)).to_have_text("You won!")
    expect(status(bob)).to_contain_text("Ann")


def test_a_new_cell_stays_in_the_box_when_the_notebook_catches_up(server, client, new_page):
    game = client.make("terra", mode="group", map=MAP, name="Ann", start_players=2, round_deadline_s=600)
    bob = game.join("Bob")
    game.order(game.token, "start A1")
    game.order(bob, "start C1")
    page = new_page(seat_link(server, game, bob))
    expect(pieces(page, "Bob", "sure")).to_have_count(1)
    news = Held(page, re.compile(r"/notebook\?"))
    game.order(game.token, "shoot east, south")
    expect(latest(page)).to_contain_text("Bob has been wounded")
    tap_cell(page, "C1")
    expect(order_box(page)).to_have_value("start C1")
    news.end()
    expect(page.locator(".notebook")).to_have_attribute("data-seq", str(game.view(bob)["you"]["seq"]))
    press(page, "Send the order")
    expect(latest(page)).to_contain_text("Bob: starts")


def test_one_screen_keeps_the_starts_secret(server, new_page):
    page = new_page(f"{server.url}/new/terra", phone=True)
    page.get_by_role("link", name="Or play round one screen").click()
    for number, name in enumerate(("Ann", "Bob"), start=1):
        page.get_by_label(f"Player {number}").fill(name)
    press(page, "Begin", "I am Ann")
    tap_cell(page, "B2")
    expect(button(page, "I am Bob")).to_be_visible()
    expect(page.locator(".notebook")).to_have_count(0)
    page.reload()
    press(page, "I am Bob")
    expect(paper_says(page)).to_contain_text("Tap the cell to start on")
    with page.expect_response(re.compile("common=true")) as common:
        tap_cell(page, "D4")
    assert common.value.json()["survey"]["me"] is None
    expect(page.locator(".screen-head")).to_contain_text("Ann to play")
    for name in ("Ann", "Bob"):
        expect(pieces(page, name, "maybe")).to_have_count(25)
    assert not re.search("B2|D4", page.locator("main").inner_text())

    press(page, "My notebook")
    confirm(page, "Show it")
    tap_cell(page, "B2")
    expect(paper_says(page)).to_contain_text(re.compile("B2 · (land|hospital|armory|pit|river|delta)"))
    press(page, "Wait")
    expect(page.locator(".screen-head")).to_contain_text("Bob to play")
    expect(pieces(page, "Ann", "maybe")).to_have_count(25)
    expect(page.locator(".notebook-private")).to_have_count(0)


def test_the_guide_leads_to_a_win(server, new_page):
    page = new_page(server.url, phone=True, language="ru")
    page.get_by_role("region", name="Терра", exact=True).get_by_role("button").nth(1).click()
    expect(page.locator("[data-lesson=terra-start]")).to_be_visible()
    tap_cell(page, "A1")
    lessons = {
        "walk": ["east"],
        "rival": ["east"],
        "grenade": ["grenade", "east", "east"],
        "river": ["south"],
        "pit": ["east"],
        "shoot": ["fire", "north"],
        "leave": ["south"],
    }
    for lesson, keys in lessons.items():
        expect(page.locator(f"[data-lesson=terra-{lesson}]")).to_be_visible()
        for key in keys:
            page.locator(f".pad-{key}").click()
        if lesson == "shoot":
            page.locator(".order-box .primary").click()
    expect(page.locator(".ending .coach")).to_contain_text("Клад оказался настоящим")


def test_a_drawn_map_is_hosted_and_replayed(server, new_page):
    page, sheet = new_page(f"{server.url}/editor?game=terra"), ".map-paper"

    def take(tool):
        page.locator(f".editor-tool[title='{tool}']").click()

    tools = {
        "Hospital": ["A1"],
        "Armory": ["E1"],
        "Pit": ["C1", "E5"],
        "True treasure": ["A3"],
        "False treasure": ["D2"],
    }
    for tool, cells in tools.items():
        take(tool)
        for cell in cells:
            tap_cell(page, cell, sheet)
    take("River")
    for course in ([(1.5, 4.5), (3.5, 4.5)], [(2.5, 2.5), (2.5, 4.5)]):
        page.mouse.move(*point_at(page, sheet, *course[0]))
        page.mouse.down()
        page.mouse.move(*point_at(page, sheet, *course[1]), steps=4)
        page.mouse.up()
    for tool, place in (("Exit", (0, 2.5)), ("Hidden exit", (5, 1.5))):
        take(tool)
        page.mouse.click(*point_at(page, sheet, *place))
    expect(page.locator(".editor-standing.ready:not(.stale)")).to_be_visible()
    press(page, "Download")
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button").nth(1).click()
    text = download.value.path().read_text(encoding="utf-8")
    assert re.search(r"> +> +~ +2", text)
    assert text.count(" v ") == 2
    assert '{ at = "E2", side = "E" }' in text
    page.keyboard.press("Escape")

    page.locator(".editor-actions .primary").click()
    page.get_by_label("I play").check()
    page.get_by_label("Your name").fill("Ann")
    page.locator(".new-bot").first.click()
    press(page, "Make the game")
    tap_cell(page, "A3")
    expect(paper_says(page)).not_to_contain_text("Tap the cell")
    press(page, "Start now")
    expect(page.locator(".terra-company .laden.mine")).to_be_visible()
    press(page, "Grenade", "North", "West")
    expect(status(page)).to_have_text("You won!")
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".map-figure")).to_have_count(2)
    expect(page.locator(".replay-cast")).to_contain_text("with the true treasure")
    expect(page.locator(".map-legend")).to_contain_text("Hospital")


def test_the_editor_opens_a_bare_maze_and_prints_a_booklet(server, new_page):
    page = new_page(f"{server.url}/editor?game=terra")
    page.locator(".editor-bar .button").first.click()
    with page.expect_download() as download:
        press(page, "A booklet to print")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    page.get_by_label("Or paste a map").fill(MAZE)
    press(page, "Open the text")
    expect(page).to_have_url(re.compile("game=treasure"))
    expect(page.locator(".map-paper")).to_have_attribute("width", "3")
    page.locator(".editor-bar .button").first.click()
    page.locator("input[type=file]").set_input_files(as_file("o---o---o\n| S   G |\no---o---o\n", "maze.txt"))
    expect(page.locator(".map-paper")).to_have_attribute("width", "2")
