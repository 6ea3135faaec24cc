"""The suite's own guard: what a server logs as an error fails the test."""

import asyncio
import logging

import pytest
import structlog

from tests.support.logged_errors import relay_error


def fail():
    raise ValueError("on purpose")


def by_structlog():
    try:
        fail()
    except ValueError:
        structlog.get_logger().exception("failed")


@pytest.mark.parametrize(
    "log",
    [
        by_structlog,
        fail,
        lambda: logging.getLogger("some.library").error("on purpose"),
        lambda: relay_error('{"event": "on purpose", "level": "error"}'),
    ],
)
async def test_an_error_from_any_logger_is_noticed(logged_errors, log):
    structlog.get_logger().warning("no error")
    asyncio.get_running_loop().call_soon(log)
    await asyncio.sleep(0)
    (complaint,) = logged_errors.complaints()
    assert "on purpose" in complaint
    logged_errors.expect("on purpose")
