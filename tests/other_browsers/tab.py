"""What a player does and sees in a browser of drivers.py. Each call waits for the page, and
fails on any error that the page has had."""

from tests.other_browsers.drivers import PATIENCE, DriverError
from tests.support.browser import HOME_NETWORK_HOST
from tests.support.server import wait_until

_ENTER = "\ue007"
# The page was drawn anew between finding an element and using it, so nothing was done.
_TOO_EARLY = (
    "stale element reference",
    "no such element",
    "element click intercepted",
    "element not interactable",
)
_FIND = """
    const [selector, words] = arguments;
    const found = [...document.querySelectorAll(selector)].find((element) =>
        element.getClientRects().length && !element.disabled &&
        `${element.getAttribute("aria-label")} ${element.textContent}`.includes(words));
    return [found ?? null, pageErrors];
"""


class Tab:
    def __init__(self, send):
        self.send = send

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)

    def open(self, path):
        self.send("Navigate", url=f"http://{HOME_NETWORK_HOST}{path}")

    def sees(self, selector, words=""):
        self._wait_for(lambda: self._find(selector, words), f"{selector} with {words!r}")

    def press(self, label):
        """By the keyboard, which cannot miss a button that is still finding its place."""
        self._wait_for(lambda: self._use("ElementSendKeys", "button, a", label, text=_ENTER), label)

    def click(self, selector, words):
        self._wait_for(lambda: self._use("ElementClick", selector, words), f"{selector} with {words!r}")

    def type(self, selector, text):
        self._wait_for(lambda: self._use("ElementSendKeys", selector, "", text=text), selector)

    def give_order(self, text):
        self.type("#order:placeholder-shown", text)
        self.sees("#read-back", "Read as")
        self.type("#order", _ENTER)

    def _find(self, selector, words):
        element, errors = self.run(_FIND, selector, words)
        assert not errors, "\n".join(errors)
        return element and next(iter(element.values()))

    def _use(self, command, selector, words, **arguments):
        try:
            if element := self._find(selector, words):
                self.send(command, id=element, **arguments)
        except DriverError as error:
            if error.args[0] in _TOO_EARLY:
                return None
            raise
        return element

    def _wait_for(self, condition, what):
        try:
            wait_until(condition, what, PATIENCE)
        except AssertionError as failure:
            failure.add_note(f"The page says:\n{self.run('return document.body.innerText')}")
            raise
