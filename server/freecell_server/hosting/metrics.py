"""Prometheus metrics, on a port of their own."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from prometheus_client import CollectorRegistry, Metric, start_http_server

from freecell_server.hosting.addresses import cannot_listen
from freecell_server.settings import Settings


@contextmanager
def serving_metrics(settings: Settings, collectors: Iterable[Any]) -> Iterator[int | None]:
    """Yields the port, or None if metrics are off."""
    host, port = settings.metrics_host, settings.metrics_port
    if port is None:
        yield None
        return
    registry = CollectorRegistry()
    for collector in collectors:
        registry.register(collector)
    try:
        server, _ = start_http_server(port, host, registry)
    except (OSError, ValueError) as error:
        raise cannot_listen(host, port, error, "--metrics-port") from None
    try:
        yield server.server_port
    finally:
        server.shutdown()
        server.server_close()


def merged(by_worker: Mapping[int, Iterable[Metric]]) -> list[Metric]:
    """One family for each name, its samples labelled with their worker."""
    families: dict[str, Metric] = {}
    for worker, metrics in by_worker.items():
        for metric in metrics:
            empty = Metric(metric.name, metric.documentation, metric.type, metric.unit)
            families.setdefault(metric.name, empty).samples += [
                sample._replace(labels={**sample.labels, "worker": str(worker)})
                for sample in metric.samples
            ]
    return list(families.values())
