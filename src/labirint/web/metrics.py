"""Prometheus metrics. They have a port of their own, and no label holds a game, a name or an address."""

from collections.abc import Iterator
from contextlib import suppress

from prometheus_client import CollectorRegistry, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from labirint.store import telegram_outbox
from labirint.store.database import UnavailableError
from labirint.web.visit import Site


class Metrics(Collector):
    def __init__(self, site: Site) -> None:
        self._site = site
        self.registry = CollectorRegistry()
        self._requests = Histogram(
            "labirint_request_seconds",
            "Time until an answer began",
            ("route", "status"),
            registry=self.registry,
        )
        ProcessCollector(registry=self.registry)
        self.registry.register(self)

    def observe(self, route: str, status: int, seconds: float) -> None:
        self._requests.labels(route, status).observe(seconds)

    def collect(self) -> Iterator[Metric]:
        hosting = self._site.hosting
        yield GaugeMetricFamily("labirint_open_streams", "Streams open now", self._site.limits.open_streams)
        yield GaugeMetricFamily("labirint_cached_games", "Games in memory", len(hosting.games))
        yield CounterMetricFamily("labirint_commits", "Transactions committed", hosting.writer.commits)
        yield CounterMetricFamily("labirint_writes", "Changes to games committed", hosting.writer.writes)
        if self._site.telegram:
            with suppress(UnavailableError):
                count, oldest = telegram_outbox.backlog(hosting.database)
                waited = max(hosting.clock() - oldest, 0) if oldest else 0
                yield GaugeMetricFamily("labirint_telegram_outbox_messages", "Messages not yet sent", count)
                yield GaugeMetricFamily(
                    "labirint_telegram_outbox_seconds", "Age of the oldest of them", waited
                )
