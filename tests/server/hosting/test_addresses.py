from ipaddress import IPv4Address

import pytest
import segno

from freecell_server.hosting.addresses import lan_url, local_url, network_interfaces, qr_code
from freecell_server.hosting.greeting import Greeting
from freecell_server.hosting.host import announce
from freecell_server.settings import Settings


@pytest.mark.parametrize(
    ("interfaces", "url"),
    [
        ({"lo": "127.0.0.1", "eth0": "169.254.3.3"}, None),
        ({"docker0": "172.17.0.1", "wlan0": "10.1.2.3"}, "http://10.1.2.3:8000"),
        ({"vboxnet0": "192.168.56.1", "en0": "172.20.1.5"}, "http://172.20.1.5:8000"),
        ({"eth0": "10.0.0.2", "wlan0": "192.168.1.7"}, "http://192.168.1.7:8000"),
        ({"lo": "127.0.0.1", "wg0": "10.8.0.2"}, "http://10.8.0.2:8000"),
    ],
)
def test_the_address_to_share(interfaces, url):
    assert lan_url([(name, IPv4Address(it)) for name, it in interfaces.items()], 8000) == url


def test_this_machines_interfaces_are_listed():
    assert any(address.is_loopback for _, address in network_interfaces())


def test_local_urls():
    assert local_url("0.0.0.0", 80) == "http://127.0.0.1"
    assert local_url("::1", 8000) == "http://[::1]:8000"


def test_the_drawing_is_the_qr_code_of_the_address():
    url = "http://192.168.1.7:8000"
    lines = qr_code(url, colour=False).splitlines()
    drawn = [[mark not in light for mark in line] for line in lines for light in ("▀█", "▄█")]
    modules = [list(map(bool, row)) for row in segno.make_qr(url).matrix_iter(border=2)]
    assert drawn[: len(modules)] == modules


@pytest.mark.parametrize(("bound", "has_code"), [("0.0.0.0", True), ("127.0.0.1", False)])
def test_the_code_is_shown_only_on_all_interfaces(capsys, bound, has_code):
    announce(
        Settings(port=8000, public_url="http://192.168.1.7:8000"),
        bound,
        None,
        Greeting(False, None, True, None),
    )
    first, second, *code = capsys.readouterr().out.splitlines()
    assert first == "FreeCell Arena is ready at http://127.0.0.1:8000"
    assert second == "Share this address: http://192.168.1.7:8000"
    assert bool(code) is has_code


def test_the_code_shows_the_invite_link_if_there_is_one(capsys):
    announce(
        Settings(public_url="http://cards.test", invite_only=True),
        "0.0.0.0",
        None,
        Greeting(True, "CODE", True, None),
    )
    link = "http://cards.test/invite/CODE"
    assert capsys.readouterr().out.endswith(f"Invite link: {link}\n{qr_code(link, False)}\n")
