"""One line an event on standard error: text for a terminal, JSON for anything else."""

import logging
import re
import sys

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

from freecell_server.settings import Settings

_SECRET_FIELD = re.compile("token|password|secret")
_URL_CREDENTIALS = re.compile(r"(?<=://)[^/\s]*(?=@)|(?<=password=)[^&\s]+")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
HIDDEN = "***"


def configure_logs(settings: Settings) -> None:
    as_text = settings.log_format == "text" or (
        settings.log_format == "auto" and sys.stderr.isatty()
    )
    rendering: list[Processor] = [structlog.processors.JSONRenderer()]
    if as_text:
        rendering = [_escape_controls, structlog.dev.ConsoleRenderer(colors=sys.stderr.isatty())]
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                structlog.contextvars.merge_contextvars,
                structlog.processors.add_log_level,
                structlog.processors.TimeStamper(fmt="iso"),
                # A plain traceback: the richer kinds print local variables, tokens among them.
                structlog.processors.format_exc_info,
                _hide_secrets,
                *rendering,
            ]
        )
    )
    # Libraries stay at warnings: below that, websockets logs tokens, and httpx webhooks' addresses.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    ours = logging.getLogger("freecell_events")
    ours.setLevel(logging.DEBUG)
    structlog.configure(
        processors=[structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=lambda *names: ours,
        wrapper_class=structlog.make_filtering_bound_logger(settings.log_level),
    )


def _hide_secrets(logger: WrappedLogger, method: str, event: EventDict) -> EventDict:
    for name, value in event.items():
        if _SECRET_FIELD.search(name):
            event[name] = HIDDEN
        elif isinstance(value, str):
            event[name] = _URL_CREDENTIALS.sub(HIDDEN, value)
    return event


def _escape_controls(logger: WrappedLogger, method: str, event: EventDict) -> EventDict:
    def escape(line: str) -> str:
        return _CONTROL.sub(lambda match: repr(match[0])[1:-1], line)

    for name, value in event.items():
        if isinstance(value, str):
            lines = value.split("\n") if name == "exception" else [value]
            event[name] = "\n".join(map(escape, lines))
    return event
