"""A stand-in for chat services on loopback, which keeps what is posted to it."""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from typing import NamedTuple

from tests.support.waiting import eventually

SECRET = "s3cretPartOfTheAddress"


class Posted(NamedTuple):
    path: str
    body: dict

    @property
    def lines(self):
        """As Slack would show them."""
        return self.body["blocks"][0]["text"]["text"].split("\n")


class Chat:
    def __init__(self):
        self.posts = []
        #: To give before the usual 200: a status, headers and any body, "hang up" or "stall".
        self.answers = []

    @property
    def slack(self):
        return f"{self.origin}/services/T1/B2/{SECRET}"

    @property
    def discord(self):
        return f"{self.origin}/api/webhooks/12/{SECRET}?thread_id=3"

    async def received(self, count):
        await eventually(lambda: len(self.posts) >= count, f"the chat has {count} posts")
        assert len(self.posts) == count
        return self.posts[-1] if count else None

    async def answer(self, reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        body = await reader.readexactly(int(re.search(r"(?i)content-length: (\d+)", head)[1]))
        self.posts.append(Posted(head.split()[1], json.loads(body)))
        answer = self.answers.pop(0) if self.answers else (200, {})
        if answer == "stall":
            await reader.read()
        elif answer != "hang up":
            text = "".join(answer[2:])
            headers = {**answer[1], "Content-Length": len(text)}
            lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
            writer.write(f"HTTP/1.1 {answer[0]} Answer\r\n{lines}\r\n{text}".encode())
        writer.close()


@asynccontextmanager
async def chat_service():
    chat = Chat()
    async with await asyncio.start_server(chat.answer, "127.0.0.1", 0) as listener:
        chat.origin = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        chat.close = listener.close
        yield chat
