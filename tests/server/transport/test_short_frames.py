import random
from types import SimpleNamespace

import pytest
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from freecell_server.transport.connection import Connection
from freecell_server.transport.short_frames import frame_bytes, least_size, read_short

LENGTHS = [0, 1, 124, 125, 126, 127, 65_535, 65_536]


@pytest.mark.parametrize("opcode", [Opcode.TEXT, Opcode.BINARY])
@pytest.mark.parametrize("length", LENGTHS)
def test_the_shortcut_agrees_with_the_library(opcode, length):
    frame, is_text = Frame(opcode, b"x" * length), opcode is Opcode.TEXT
    sent = frame.serialize(mask=True)
    assert frame_bytes(frame.data, is_text) == frame.serialize(mask=False)
    assert least_size(frame) == len(sent)
    assert read_short(sent) == ((frame.data, is_text) if length <= 125 else None)


def test_any_other_frame_is_left_to_the_library():
    whole = Frame(Opcode.BINARY, b"move").serialize(mask=True)
    others = [
        Frame(Opcode.BINARY, b"move", fin=False).serialize(mask=True),
        Frame(Opcode.PING, b"move").serialize(mask=True),
        Frame(Opcode.BINARY, b"not masked").serialize(mask=False),
        bytes([whole[0] | 0x40]) + whole[1:],
        whole[:-1],
        whole + whole,
    ]
    assert [read_short(data) for data in others] == [None] * len(others)


@pytest.mark.parametrize("seed", range(20))
def test_messages_are_the_same_however_the_bytes_are_cut(seed):
    """Some payloads look like frames themselves, and are cut out exactly."""
    chance, expected, received = random.Random(seed), [], []
    connection = Connection(acceptor=None)
    connection._protocol, connection._open = ServerProtocol(state=State.OPEN), True
    connection.receiver = SimpleNamespace(
        receive=lambda *got: received.append(got), receive_other=lambda: None
    )
    connection.set_reading = lambda reading: None
    lookalike = Frame(Opcode.TEXT, b"inner").serialize(mask=True)
    unmasked_head = bytes([0x82, 0x80 | len(lookalike), 0, 0, 0, 0])

    for _ in range(50):
        payload = chance.randbytes(chance.choice([1, 40, 125, 126, 300]))
        whole = Frame(Opcode.BINARY, payload).serialize(mask=True)
        cut = chance.randrange(1, len(whole))
        halves = Frame(Opcode.BINARY, payload[:1], fin=False), Frame(Opcode.CONT, payload[1:])
        chunks, messages = chance.choice(
            [
                ([whole], [payload]),
                ([whole[:cut], whole[cut:]], [payload]),
                ([whole + whole[:2], whole[2:]], [payload, payload]),
                ([half.serialize(mask=True) for half in halves], [payload]),
                ([unmasked_head, lookalike], [lookalike]),
            ]
        )
        expected += [(message, False) for message in messages]
        for chunk in chunks:
            connection.data_received(chunk)
    assert received == expected
    assert connection._unparsed == 0
