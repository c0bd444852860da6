"""Faults of the network, for the browser tests."""

from tests.support.server import wait_until

_PROBE = "/api/is-intercepted"
_IS_INTERCEPTED = f"() => location.protocol !== 'http:' || fetch('{_PROBE}').then(answer => answer.ok)"


def intercept(where, addresses, handler, times=None):
    """As `route` of a page or a browser, but in force when it returns.

    An open page may still send a request past its first route. So this waits until a probe is caught, and
    leaves the probe's route in place, so that interception is never switched off and on again.
    """
    where.route(f"**{_PROBE}", lambda route: route.fulfill(status=204))
    for page in getattr(where, "pages", [where]):
        wait_until(lambda page=page: page.evaluate(_IS_INTERCEPTED), "interception")
    where.route(addresses, handler, times=times)


def cut(route):
    route.abort()


def lose_answer(route):
    """The server does what was asked, and the page hears nothing."""
    route.fetch()
    route.abort()


def fail_with(status, *, done=False, **answer):
    """A handler that tells the page of a failure. If `done`, the server has done the work all the same."""

    def fail(route):
        if done:
            route.fetch()
        route.fulfill(status=status, **answer)

    return fail


class Held:
    """Requests to these addresses wait until they are let go."""

    def __init__(self, page, addresses, times=None):
        self._page, self._addresses, self._routes = page, addresses, []
        intercept(page, addresses, lambda route: self._routes.append(route), times)

    def next(self):
        # Playwright calls handlers only while it is being asked something.
        wait_until(lambda: self._page.evaluate("true") and self._routes, "a request")
        return self._routes.pop(0)

    def end(self):
        self._page.unroute(self._addresses)
        while self._routes:
            self._routes.pop(0).continue_()
