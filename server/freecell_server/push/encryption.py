"""Encrypting a push for one browser (RFC 8291), and signing it as this server's (RFC 8292)."""

import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02

from freecell_server.store import Store
from freecell_server.store.keys.push import SIGNING_KEY

_AUTH_BYTES = 16
_POINT_BYTES = 65
#: Services refuse a signature that holds for more than a day.
_SIGNATURE_SECONDS = 12 * 3600


class Signer:
    def __init__(self, pem: str) -> None:
        self._vapid = Vapid02.from_pem(pem.encode())
        # Its own check refuses a site's address with a port, which the standard allows.
        self._vapid.conf["no-strict"] = True

    @property
    def public_key(self) -> str:
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return urlsafe_b64encode(point).decode().rstrip("=")

    def headers(self, origin: str, contact: str) -> dict[str, str]:
        claims = {"aud": origin, "sub": contact, "exp": int(time.time()) + _SIGNATURE_SECONDS}
        return dict(self._vapid.sign(claims))


_signer_of = lru_cache(maxsize=1)(Signer)


async def signer(store: Store) -> Signer:
    """The key is made when it is first wanted."""
    if (pem := await store.call("GET", SIGNING_KEY)) is None:
        vapid = Vapid02()
        vapid.generate_keys()
        made = vapid.private_pem().decode()
        pem = await store.call("SET", SIGNING_KEY, made, "NX", "GET") or made
    return _signer_of(pem)


def are_keys(p256dh: str, auth: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh))
        return (len(_decoded(p256dh)), len(_decoded(auth))) == (_POINT_BYTES, _AUTH_BYTES)
    except ValueError:
        return False


def encrypted(payload: bytes, p256dh: str, auth: str) -> bytes:
    once = ec.generate_private_key(ec.SECP256R1())
    return bytes(
        http_ece.encrypt(payload, private_key=once, dh=_decoded(p256dh), auth_secret=_decoded(auth))
    )


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
