"""A stand-in for a browser and its push service, on loopback.

It decrypts with Node's `http_ece` and checks signatures with PyJWT. The server uses neither.
"""

import asyncio
import json
import os
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import asynccontextmanager

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.examples import ROOT
from tests.support.waiting import eventually

DECRYPT = """
const [secret, authSecret, ...bodies] = JSON.parse(process.argv[1]);
const privateKey = require("crypto").createECDH("prime256v1");
privateKey.setPrivateKey(secret, "base64url");
for (const body of bodies) {
  const options = { version: "aes128gcm", privateKey, authSecret };
  console.log(require("http_ece").decrypt(Buffer.from(body, "base64url"), options).toString());
}
"""


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


class PushService:
    def __init__(self):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        #: Each request's headers and body.
        self.requests = []
        #: To give before the usual 201: a status, or "stall".
        self.answers = []

    @property
    def subscription(self):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        endpoint = f"{self.origin}/send/a:B-c_d"
        return {"endpoint": endpoint, "p256dh": encoded(point), "auth": encoded(self._auth)}

    async def received(self, count, server_key):
        """The payloads, once there are so many. Each must be signed with the server's key."""
        await eventually(lambda: len(self.requests) >= count, f"{count} pushes have come")
        assert len(self.requests) == count
        point = urlsafe_b64decode(server_key + "==")
        signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        for headers, _ in self.requests:
            token, key = re.fullmatch(r"vapid t=(.+), ?k=(.+)", headers["authorization"]).groups()
            claims = jwt.decode(token, signer, ["ES256"], audience=self.origin)
            assert (key, headers["content-encoding"]) == (server_key, "aes128gcm")
            assert claims["sub"].startswith(("mailto:", "https://"))
            assert int(headers["ttl"]) > 0
        secrets = [self._key.private_numbers().private_value.to_bytes(32), self._auth]
        given = json.dumps([*map(encoded, [*secrets, *(body for _, body in self.requests)])])
        node = await asyncio.create_subprocess_exec(
            "node", "-e", DECRYPT, given, cwd=ROOT, stdout=asyncio.subprocess.PIPE
        )
        lines = (await node.communicate())[0].splitlines()
        assert len(lines) == count
        return [*map(json.loads, lines)]

    async def answer(self, reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        headers = {name.lower(): value for name, value in re.findall(r"\n(.+?): (.*)\r", head)}
        self.requests.append((headers, await reader.readexactly(int(headers["content-length"]))))
        answer = self.answers.pop(0) if self.answers else 201
        if answer == "stall":
            await reader.read()
        else:
            writer.write(f"HTTP/1.1 {answer} Answer\r\nContent-Length: 0\r\n\r\n".encode())
        writer.close()


@asynccontextmanager
async def push_service():
    service = PushService()
    async with await asyncio.start_server(service.answer, "127.0.0.1", 0) as listener:
        service.origin = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        yield service
