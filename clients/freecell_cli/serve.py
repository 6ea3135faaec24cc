"""`freecell serve`."""

from typing import Annotated, Any

import typer

from freecell_cli.operating import DataDir, RedisUrl, failures_as_lines, read_settings


def _option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


def serve(
    context: typer.Context,
    host: Annotated[
        str | None, _option("HOST", "0.0.0.0 lets your network in. [default: 127.0.0.1]")
    ] = None,
    port: Annotated[int | None, _option("PORT", "0 takes any free port. [default: 8000]")] = None,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
    workers: Annotated[int | None, _option("N", "Server processes. [default: 1]")] = None,
    public_url: Annotated[
        str | None, _option("URL", "The address used in links and the Origin check.")
    ] = None,
    https: Annotated[
        str | None, _option("NAME", "Serve HTTPS for this domain, with a free certificate.")
    ] = None,
    day_zone: Annotated[
        str | None, _option("ZONE", "Whose midnight starts a day; remembered. [default: UTC]")
    ] = None,
    invite_only: Annotated[
        bool | None, typer.Option(help="Admit new players only by invitation; remembered.")
    ] = None,
    trusted_proxies: Annotated[
        str | None, _option("NETWORKS", "Whose X-Forwarded-For to believe, with commas.")
    ] = None,
    backup_dir: Annotated[
        str | None, _option("DIR", "Where backups go. [default: backups, in the data folder]")
    ] = None,
    backup_hours: Annotated[
        float | None, _option("HOURS", "Between backups; 0 makes none. [default: 24]")
    ] = None,
    backup_keep: Annotated[int | None, _option("N", "Backups to keep. [default: 7]")] = None,
    may_lose_data: Annotated[
        bool | None,
        typer.Option("--may-lose-data", help="Start on a Redis that evicts, or keeps no log."),
    ] = None,
    metrics_port: Annotated[int | None, _option("PORT", "Serve Prometheus metrics here.")] = None,
    log_level: Annotated[
        str | None, _option("LEVEL", "debug, info, warning or error. [default: info]")
    ] = None,
    log_format: Annotated[
        str | None, _option("FORMAT", "text or json. [default: text on a terminal]")
    ] = None,
) -> None:
    """Run the server, with a Redis of its own unless you give it one.

    Every option is also a setting: --redis-url is FREECELL_REDIS_URL, and so on.
    """
    settings = read_settings(**context.params)
    from freecell_server.hosting.host import host as run_host

    with failures_as_lines():
        run_host(settings)
