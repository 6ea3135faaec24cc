"""The errors that are logged while a test runs: by structlog, `logging`, or a server's process."""

import json
import logging
import re
from contextlib import contextmanager

import structlog

_LEVELS = ("error", "exception", "critical", "fatal")
#: Playwright leaves futures of its own behind when a page closes, and asyncio tells of them.
_NOT_THE_SERVERS = re.compile(r"never retrieved.*playwright\._impl\._errors", re.DOTALL)


class LoggedErrors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self._texts = []
        self._expected = []

    def expect(self, pattern):
        """The test brings about errors that match this, and fails if none is logged."""
        self._expected.append(pattern)

    def complaints(self):
        unexpected = [
            text
            for text in self._texts
            if not any(re.search(pattern, text) for pattern in [*self._expected, _NOT_THE_SERVERS])
        ]
        missing = [
            f"No error like {pattern!r} was logged"
            for pattern in self._expected
            if not any(re.search(pattern, text) for text in self._texts)
        ]
        return unexpected + missing

    def emit(self, record):
        self._texts.append(f"{record.name}: {self.format(record)}")

    def process(self, logger, level, event):
        """A structlog processor."""
        if level in _LEVELS:
            self._texts.append(
                _describe(structlog.processors.format_exc_info(None, level, {**event}))
            )
        return event

    @contextmanager
    def listening(self):
        processors = structlog.get_config()["processors"]
        structlog.configure(processors=[self.process, *processors])
        logging.getLogger().addHandler(self)
        try:
            yield self
        finally:
            logging.getLogger().removeHandler(self)
            structlog.configure(processors=processors)


def relay_error(line):
    """If a line of a server process's output is a logged error, log it in this process too."""
    try:
        event = json.loads(line)
    except ValueError:
        return
    if isinstance(event, dict) and event.get("level") in _LEVELS:
        logging.getLogger("server process").error(_describe(event))


def _describe(event):
    return "\n".join(f"{name}: {value}" for name, value in event.items())
