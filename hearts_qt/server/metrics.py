"""The server's figures, in the text form of Prometheus. They are read only when asked for."""

from collections import Counter
from collections.abc import Iterator, Mapping

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from hearts_qt.protocol.values import TableStage
from hearts_qt.server.connections.frontend import WebSocketFrontend
from hearts_qt.server.tables.lobby import Lobby
from hearts_qt.server.tables.services import Services


class Metrics(Collector):
    def __init__(self, services: Services, lobby: Lobby, frontend: WebSocketFrontend) -> None:
        self._services, self._lobby, self._frontend = services, lobby, frontend
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(registry=self._registry)

    def page(self) -> str:
        return generate_latest(self._registry).decode()

    def collect(self) -> Iterator[Metric]:
        services, lobby, frontend = self._services, self._lobby, self._frontend
        yield GaugeMetricFamily("hearts_connections", "Clients admitted.", len(lobby.roster))
        yield GaugeMetricFamily("hearts_queued", "Players in the match queue.", len(lobby.queue))
        stages = Counter(table.stage for table in lobby.directory.tables)
        tables = GaugeMetricFamily("hearts_tables", "Open tables.", labels=["stage"])
        for stage in TableStage:
            tables.add_metric([stage], stages[stage])
        yield tables
        kept = len(lobby.directory.kept.by_code)
        yield GaugeMetricFamily("hearts_kept_games", "Private games that wait on disk.", kept)
        for name, meaning, value in (
            ("moves", "Passes, cards and moon choices.", services.counts.moves),
            ("games_started", "Games begun.", services.counts.games_started),
            ("games_finished", "Games played to their end.", services.counts.games_finished),
            ("commits", "Batches written to disk.", services.writer.commits),
            ("bot_failures", "Simple moves made for a bot that failed.", services.bots.failures),
            ("bot_timeouts", "Bots that did not answer in time.", services.bots.timeouts),
        ):
            yield CounterMetricFamily(f"hearts_{name}", meaning, value)
        moves = CounterMetricFamily("hearts_bot_moves", "Bots' choices.", labels=["search"])
        for search in ("on", "off"):
            moves.add_metric([search], services.bots.moves[search])
        yield moves
        yield _by_reason("hearts_refusals", "Requests refused.", frontend.refusals)
        yield _by_reason(
            "hearts_endings", "Connections ended by the server.", frontend.sockets.endings
        )


def _by_reason(name: str, meaning: str, counts: Mapping[str, int]) -> Metric:
    family = CounterMetricFamily(name, meaning, labels=["reason"])
    for reason, count in counts.items():
        family.add_metric([reason], count)
    return family
