import re
from base64 import b64encode
from hashlib import sha256

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from cryptography.x509 import load_der_x509_certificate
from playwright.async_api import expect

from tests.support.browser import LAN_HOST, Visitors, chromium
from tests.support.pebble import pebble
from tests.support.players import PASSWORD
from tests.support.redis_servers import HOST
from tests.support.servers import server_process
from tests.support.table import press
from tests.support.waiting import eventually


def trusting(certificate):
    """Chromium takes no root on its command line, but does take a key."""
    key = load_der_x509_certificate(certificate).public_key()
    digest = sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)).digest()
    return f"--ignore-certificate-errors-spki-list={b64encode(digest).decode()}"


async def test_the_link_that_https_prints_makes_an_owner_in_a_browser(tmp_path):
    with pebble(tmp_path, {LAN_HOST: [HOST]}) as authority:
        flags = ("--https", f"{LAN_HOST}:{authority.site_port}", "--data-dir", tmp_path / "data")
        async with server_process(*flags, **authority.settings) as server:
            link = (await eventually(lambda: re.search(r"https:\S+/owner/\w+", server.output)))[0]
            async with chromium(trusting(authority.verified_certificate(LAN_HOST))) as browser:
                visitors = Visitors(browser, thrifty=True)
                page = await visitors.open(link)
                await page.get_by_label("Your name").fill("Olga")
                await page.get_by_label("Choose a password").fill(PASSWORD)
                await press(page, "Become the owner")
                await press(page, "I have kept it")
                await expect(page.get_by_role("tab", name="Settings")).to_be_visible()
                assert await page.evaluate("isSecureContext")
                cookies = await eventually(page.context.cookies)
                assert all(one["name"].startswith("__Host-") for one in cookies)
                assert visitors.errors() == []
