"""The notebook in a browser, worked by mouse or by finger. Points are in cells of the open sheet."""

from playwright.sync_api import expect

_TO_PIXELS = """(points) => {
    const matrix = document.querySelector(".notebook .moving").getScreenCTM();
    return points.map(([x, y]) => new DOMPoint(x, y).matrixTransform(matrix)).map(({x, y}) => ({x, y}));
}"""
_NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_DRAG_STEPS = 4


class NotebookPage:
    def __init__(self, page, *, touch=False):
        self.page, self.touch = page, touch
        self.root = page.locator(".notebook")
        self.paper = page.locator(".notebook-paper")
        self.status = page.locator(".notebook-status")
        self.title = page.locator(".scrap-title")
        self.notes = self.root.locator(".moving .pencil-note")
        self.order = page.locator("#order")
        self._devtools = page.context.new_cdp_session(page) if touch else None
        expect(self.paper).to_be_visible()

    def press(self, name):
        button = self.root.get_by_role("button", name=name, exact=True)
        button.tap() if self.touch else button.click()

    def pixels(self, *points):
        self.page.evaluate(_NEXT_FRAME)
        return self.page.evaluate(_TO_PIXELS, points)

    @property
    def scale(self):
        origin, east = self.pixels((0, 0), (1, 0))
        return east["x"] - origin["x"]

    def tap(self, point):
        (pixel,) = self.pixels(point)
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(**pixel)

    def drag(self, *points):
        first, *rest = self.pixels(*points)
        if self.touch:
            self._touch("touchStart", first)
            for start, end in zip([first, *rest], rest, strict=False):
                for step in range(1, _DRAG_STEPS + 1):
                    self._touch("touchMove", _between(start, end, step / _DRAG_STEPS))
            self._touch("touchEnd")
            return
        self.page.mouse.move(**first)
        self.page.mouse.down()
        for pixel in rest:
            self.page.mouse.move(**pixel, steps=_DRAG_STEPS)
        self.page.mouse.up()

    def drag_from_tray(self, point):
        """The view is fitted to both scraps as the drag begins, so where `point` is can be told only then."""
        box = self.root.locator(".notebook-tray button").first.bounding_box()
        start, away = ({"x": box["x"] + shift, "y": box["y"] + shift} for shift in (20, 70))
        if self.touch:
            self._touch("touchStart", start)
            self._touch("touchMove", away)
        else:
            self.page.mouse.move(**start)
            self.page.mouse.down()
            self.page.mouse.move(**away)
        expect(self.root.locator(".laid")).to_be_attached()
        (end,) = self.pixels(point)
        if self.touch:
            self._touch("touchMove", end)
            self._touch("touchEnd")
        else:
            self.page.mouse.move(**end)
            self.page.mouse.up()

    def pinch(self, start, end):
        """Two fingers go from one pair of points to another."""
        before, after = self.pixels(*start), self.pixels(*end)
        self._touch("touchStart", *before)
        for step in range(1, _DRAG_STEPS + 1):
            self._touch(
                "touchMove",
                *(_between(*pair, step / _DRAG_STEPS) for pair in zip(before, after, strict=True)),
            )
        self._touch("touchEnd")

    def held_at(self):
        """Where the middle cell of the laid scrap is."""
        matrix = self.root.locator(".laid").evaluate(
            "(g) => g.transform.baseVal[0].matrix.e + ' ' + g.transform.baseVal[0].matrix.f"
        )
        return tuple(map(float, matrix.split()))

    def take_note_tool(self):
        self.press("Pencil")
        self.press("Note")

    def write(self, point, note, label="Text"):
        self.tap(point)
        self.root.get_by_label(label, exact=True).fill(note)
        self.press("Write it down")

    def wait_until_saved(self):
        expect(self.root).to_have_attribute("data-saving", "false")

    def _touch(self, kind, *pixels):
        fingers = [{"id": number, **pixel} for number, pixel in enumerate(pixels)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def _between(start, end, share):
    return {axis: start[axis] + (end[axis] - start[axis]) * share for axis in "xy"}
