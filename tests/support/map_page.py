"""Drawing on the page's map with a mouse or a finger."""

import json

_TO_PIXELS = """points => {
    const matrix = document.querySelector(".map-sheet").getScreenCTM();
    return points.map(([x, y]) => new DOMPoint(x, y).matrixTransform(matrix)).map(({x, y}) => ({x, y}));
}"""


def press(page, name, **how):
    page.get_by_role("button", name=name, **how).click()


def centre(cell):
    return ord(cell[0]) - ord("A") + 0.5, int(cell[1:]) - 0.5


def kept_draft(page, slot="treasure"):
    return json.loads(page.evaluate("name => localStorage.getItem(name)", f"labirint.draft.{slot}"))["value"]


class Hand:
    """A place is a cell's name, or a point in cells from the sheet's top left corner."""

    def __init__(self, page, *, touch):
        self.page = page
        self._touches = page.context.new_cdp_session(page) if touch else None
        page.locator(".editor-board").wait_for()

    def pick(self, tool):
        button = self.page.locator(f'.editor-tool[title="{tool}"]')
        button.tap() if self._touches else button.click()

    def tap(self, *places):
        for place in places:
            self.drag(place)

    def drag(self, *places):
        first, *rest = self._pixels(places)
        if self._touches:
            self._touch([first], *([pixel] for pixel in rest))
            return
        self.page.mouse.move(**first)
        self.page.mouse.down()
        for pixel in rest:
            self.page.mouse.move(**pixel)
        self.page.mouse.up()

    def pinch(self, before, after):
        """Two places for the fingers, and two more."""
        start = self._pixels(before)
        self._touch(start[:1], start, self._pixels(after))

    def _pixels(self, places):
        self.page.locator(".editor-board").scroll_into_view_if_needed()
        return self.page.evaluate(_TO_PIXELS, [centre(p) if isinstance(p, str) else p for p in places])

    def _touch(self, *moments):
        fingers = 0
        for pixels in (*moments, []):
            kind = "touchStart" if len(pixels) > fingers else "touchMove" if pixels else "touchEnd"
            points = [pixel | {"id": number} for number, pixel in enumerate(pixels)]
            self._touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            fingers = len(pixels)
