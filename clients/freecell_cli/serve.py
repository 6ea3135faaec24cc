"""`freecell serve`."""

from typing import Any

import click

from freecell_cli.operating import (
    data_dir_option,
    failures_as_lines,
    read_settings,
    redis_url_option,
)


@click.command()
@click.option("--host", metavar="HOST", help="0.0.0.0 lets your network in. [default: 127.0.0.1]")
@click.option("--port", type=int, metavar="PORT", help="0 takes any free port. [default: 8000]")
@data_dir_option
@redis_url_option
@click.option("--workers", type=int, metavar="N", help="Server processes. [default: 1]")
@click.option("--public-url", metavar="URL", help="The address used in links and the Origin check.")
@click.option(
    "--https", metavar="NAME", help="Serve HTTPS for this domain, with a free certificate."
)
@click.option(
    "--day-zone", metavar="ZONE", help="Whose midnight starts a day; remembered. [default: UTC]"
)
@click.option(
    "--invite-only/--no-invite-only",
    default=None,
    help="Admit new players only by invitation; remembered.",
)
@click.option(
    "--trusted-proxies", metavar="NETWORKS", help="Whose X-Forwarded-For to believe, with commas."
)
@click.option(
    "--backup-dir", metavar="DIR", help="Where backups go. [default: backups, in the data folder]"
)
@click.option(
    "--backup-hours",
    type=float,
    metavar="HOURS",
    help="Between backups; 0 makes none. [default: 24]",
)
@click.option("--backup-keep", type=int, metavar="N", help="Backups to keep. [default: 7]")
@click.option(
    "--may-lose-data",
    is_flag=True,
    default=None,
    help="Start on a Redis that evicts, or keeps no log.",
)
@click.option("--metrics-port", type=int, metavar="PORT", help="Serve Prometheus metrics here.")
@click.option("--log-level", metavar="LEVEL", help="debug, info, warning or error. [default: info]")
@click.option("--log-format", metavar="FORMAT", help="text or json. [default: text on a terminal]")
def serve(**flags: Any) -> None:
    """Run the server, with a Redis of its own unless you give it one.

    Every option is also a setting: --redis-url is FREECELL_REDIS_URL, and so on.
    """
    settings = read_settings(**flags)
    from freecell_server.hosting.host import host as run_host

    with failures_as_lines():
        run_host(settings)
