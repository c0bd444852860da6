"""Talk at a table."""

from playwright.sync_api import expect

from tests.support.browser import another_tab, assert_accessible, assert_fits
from tests.support.network import cut, fail_with, intercept, lose_answer
from tests.support.playing import RING_MAP, button, confirm, seat_link, status
from tests.support.server import ok

MARKUP = "<img src=x onerror=alert(1)> **hi** &amp; { $name }"


def said(page):
    return page.locator(".said:not(.said-waiting) p")


def write(page, text):
    page.get_by_role("textbox", name="Message").fill(text)
    page.keyboard.press("Enter")


def test_two_players_talk_through_two_tabs_a_cut_and_the_organisers_switches(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP)
    bobs = game.join("Bob")
    game.command("start")
    ann = new_page(f"{seat_link(server, game)}&host={game.host}")
    bob = new_page(seat_link(server, game, bobs), phone=True)
    expect(button(bob, "Talk")).to_be_visible()
    tab = another_tab(bob)
    expect(button(tab, "Talk")).to_be_visible()
    stage = bob.locator(".stage").bounding_box()

    button(ann, "Talk").click()
    write(ann, MARKUP)
    expect(bob.locator(".talk-glimpse")).to_have_text(f"Ann {MARKUP}")
    assert bob.locator(".stage").bounding_box() == stage
    expect(button(tab, "Talk: 1 unread")).to_be_visible()
    button(bob, "Talk: 1 unread").click()
    expect(said(bob)).to_have_text([MARKUP])
    expect(bob.locator(".said img")).to_have_count(0)
    button(tab, "Talk").click()

    bob.context.set_offline(True)
    write(bob, "first")
    write(tab, "second")
    for page in (bob, tab):
        expect(page.locator(".said-waiting p")).to_have_text(["first", "second"])
    assert_fits(bob)
    assert_accessible(bob)
    bob.close()
    tab.context.set_offline(False)
    for page in (ann, tab):
        expect(said(page)).to_have_text([MARKUP, "first", "second"])

    # The server takes this one, but the answer is lost, and then so is the page.
    intercept(tab, "**/messages", lose_answer)
    write(tab, "third")
    expect(said(ann).last).to_have_text("third")
    tab.get_by_role("textbox", name="Message").fill("half a tho")
    tab.unroute("**/messages")
    tab.reload()
    button(tab, "Talk").click()
    expect(tab.locator(".said p")).to_have_text([MARKUP, "first", "second", "third"])
    expect(tab.get_by_role("textbox", name="Message")).to_have_value("half a tho")
    assert len(ok(game.get("/messages", bobs))["messages"]) == 4

    ann.get_by_text("Talk settings").click()
    button(ann, "Hide for me: Bob").click()
    expect(said(ann)).to_have_text([MARKUP])
    button(ann, "Hide for me: Bob").click()
    intercept(tab, "**/messages", cut)
    write(tab, "too late")
    button(ann, "Reactions only").click()
    expect(tab.get_by_text("Only reactions can be sent here.")).to_be_visible()
    tab.unroute("**/messages")
    expect(tab.locator(".said-refused")).to_contain_text("Not sent. Only reactions can be sent here.too late")
    button(tab, "Discard the message").click()
    button(tab, "Well played").click()
    expect(said(ann).get_by_role("img", name="Well played")).to_be_visible()

    button(ann, "Mute for everybody: Bob").click()
    expect(button(ann, "Mute for everybody: Bob")).to_have_attribute("aria-pressed", "true")
    button(tab, "Talk").click()
    expect(tab.get_by_text("The organiser has muted you.")).to_be_visible()
    expect(button(tab, "Well played")).to_have_count(0)
    confirm(tab, "Close")
    button(ann, "Nothing").click()
    expect(tab.locator(".talk-button")).to_have_count(0)


def test_a_referee_talks_with_no_stream_and_one_who_plays_alone_does_not(server, client, new_page):
    game = client.make("ring", map=RING_MAP)
    ok(game.post("/messages", game.join("Ann"), text="Anybody there?"))
    page = new_page()
    intercept(page, "**/stream?*", fail_with(504))
    page.goto(f"{server.url}/g/{game.id}#host={game.host}")
    button(page, "Talk: 1 unread").click()
    write(page, "Yes")
    expect(page.locator(".said bdi")).to_have_text(["Ann", "Organiser"])

    page.unroute("**/stream?*")
    with page.expect_request("**/stream?*") as stream:
        page.goto(seat_link(server, client.make("ring", mode="solo", name="Ann", map=RING_MAP)))
    expect(status(page)).to_be_visible()
    assert "messages" not in stream.value.url
    expect(page.locator(".talk-button")).to_have_count(0)

    duel = client.make("treasure", mode="duel", name="Ann", terms="kids", bots=["weak"])
    intercept(page, "**/stream?*", fail_with(504))
    page.goto(seat_link(server, duel))
    # A second asking shows that the first answer has been drawn.
    for _ in range(2):
        page.wait_for_event("request", lambda sent: "/messages?" in sent.url)
    expect(page.locator(".talk-button")).to_have_count(0)
