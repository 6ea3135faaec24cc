import json
import subprocess
import sys

from tests.support.command import environment

PROGRAM = """
import logging, structlog
from freecell_server.hosting.logs import configure_logs
from freecell_server.settings import Settings
configure_logs(Settings())
log = structlog.get_logger()
secret = "hunter" + "2"
log.info("named", name="Eve\\x1b[2J\\nforged", token=secret, url=f"redis://me:{secret}@cache")
logging.getLogger("websockets.server").debug("frame %s", secret)
try:
    1 / 0
except ZeroDivisionError:
    log.exception("failed")
"""


def logged(log_format):
    env = environment(FREECELL_LOG_FORMAT=log_format, FREECELL_LOG_LEVEL="DEBUG")
    text = subprocess.run([sys.executable, "-c", PROGRAM], env=env, capture_output=True).stderr
    assert b"hunter2" not in text
    assert b"\x1b" not in text
    return text.decode().splitlines()


def test_json_is_one_line_an_event_without_secrets():
    named, failed = map(json.loads, logged("json"))
    assert (named["level"], named["url"]) == ("info", "redis://***@cache")
    assert "ZeroDivisionError" in failed["exception"]


def test_a_players_text_cannot_forge_a_line_of_text():
    named, failed, *traceback = logged("text")
    assert "forged" in named
    assert "failed" in failed
    assert traceback[-1] == "ZeroDivisionError: division by zero"
