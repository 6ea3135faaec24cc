"""One HTTP request to a webhook, and what its answer means."""

import asyncio
import math
from functools import cache
from importlib.metadata import version
from ssl import SSLContext

import httpx

from freecell_server.social.webhooks.rules import LONGEST_WAIT_MS, Outcome
from freecell_server.social.webhooks.services import body_for, service_of

#: For each of connecting, writing and reading. All together stay under `rules.SENDING_MS`.
TIMEOUT_SECONDS = 8


async def send(url: str, lines: list[str], link: str | None) -> Outcome:
    """No problem quotes an error or an answer, since either may hold the address."""
    service = service_of(url)
    name, address = service.title(), httpx.URL(url)
    headers = {}
    if service == "discord":
        # Without `wait`, Discord answers before it knows whether the post was saved.
        address = address.copy_set_param("wait", "true")
        headers["User-Agent"] = f"DiscordBot (freecell-arena, {version('freecell-arena')})"
    client = httpx.AsyncClient(
        verify=await asyncio.to_thread(_certificates),
        timeout=TIMEOUT_SECONDS,
        follow_redirects=False,
        trust_env=False,
    )
    request = client.stream("POST", address, json=body_for(service, lines, link), headers=headers)
    try:
        async with asyncio.timeout(3 * TIMEOUT_SECONDS), client, request as answer:
            return _outcome(name, answer)
    except (httpx.ConnectError, httpx.ConnectTimeout):
        return Outcome("retry", f"{name} could not be reached")
    except (httpx.HTTPError, TimeoutError):
        return _unanswered(name)


def _unanswered(name: str) -> Outcome:
    return Outcome("failed", f"{name} did not answer, so a post may not have arrived")


def _outcome(name: str, answer: httpx.Response) -> Outcome:
    status, headers = answer.status_code, answer.headers
    wait_ms = _milliseconds(headers.get("Retry-After"))
    if headers.get("X-RateLimit-Remaining") == "0":
        wait_ms = max(wait_ms, _milliseconds(headers.get("X-RateLimit-Reset-After")))
    if answer.is_success:
        return Outcome("arrived", wait_ms=wait_ms)
    if status == httpx.codes.TOO_MANY_REQUESTS:
        return Outcome("retry", f"{name} has asked for a pause", wait_ms)
    if status == httpx.codes.GATEWAY_TIMEOUT:
        return _unanswered(name)
    if answer.is_server_error:
        return Outcome("retry", f"{name} has a fault (HTTP {status})", wait_ms)
    if status == httpx.codes.BAD_REQUEST:
        return Outcome("failed", f"{name} would not take a post (HTTP {status})", wait_ms)
    if answer.is_redirect:
        return Outcome("refused", f"The address leads elsewhere (HTTP {status})")
    return Outcome("refused", f"{name} refuses the address: it may be deleted (HTTP {status})")


def _milliseconds(seconds: str | None) -> int:
    try:
        return max(math.ceil(min(float(seconds or 0) * 1000, LONGEST_WAIT_MS)), 0)
    except ValueError:
        return 0


@cache
def _certificates() -> SSLContext:
    """Loading them takes too long for the event loop."""
    return httpx.create_ssl_context()
