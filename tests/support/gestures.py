"""Mouse and keys as WebDriver's actions, for the browsers that Playwright does not drive."""

_DOWN = {"type": "pointerDown", "button": 0}
_UP = {"type": "pointerUp", "button": 0}


def _to(point):
    return {"type": "pointerMove", "x": round(point[0]), "y": round(point[1]), "duration": 0}


class Gestures:
    """A subclass has `perform`, which sends one input source's actions to its browser."""

    async def drag(self, start, end):
        await self._mouse(_to(start), _DOWN, _to(end), _UP)

    async def click(self, *points):
        await self._mouse(*(action for point in points for action in (_to(point), _DOWN, _UP)))

    async def type(self, text):
        keys = [{"type": way, "value": key} for key in text for way in ("keyDown", "keyUp")]
        await self._perform("key", keys)

    async def _mouse(self, *actions):
        await self._perform("pointer", actions)

    async def _perform(self, kind, actions):
        await self.perform({"type": kind, "id": kind, "actions": actions})
