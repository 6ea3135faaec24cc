"""What waits for a player's answer, wherever on the site they are."""

from freecell_protocol import Message
from freecell_protocol.friends import ChallengeDeclined, Notices, UnwatchNotices, WatchNotices
from freecell_protocol.session import Ok
from freecell_server.access.friendships import stored_ties
from freecell_server.social.friends.challenges import challenges_to
from freecell_server.social.friends.roster import by_name, having
from freecell_server.social.presence.bulletins import Bulletins, Subject
from freecell_server.social.presence.register import Whereabouts
from freecell_server.transport.session import Session

_INTEREST = "notices"
#: A race may begin or be left at any moment. Without a challenge, notices are never polled.
_CHALLENGE_CHECK_MS = 1000


class _Notices(Subject):
    async def load(self) -> None:
        arena, player = self.arena, self.session.player
        ties = {} if arena.settings.invite_only else await stored_ties(arena, player.id)
        self._notices = Notices(
            incoming=await by_name(arena, having(ties, "incoming")),
            challenges=await challenges_to(arena, player),
        )
        self.lifetime_ms = _CHALLENGE_CHECK_MS if self._notices.challenges else None

    async def describe(self, whereabouts: Whereabouts) -> Notices:
        return self._notices

    def hear(self, news: bytes) -> None:
        self.session.send(ChallengeDeclined.model_validate_json(news))


async def watch_notices(bulletins: Bulletins, session: Session, request: WatchNotices) -> Message:
    notices = _Notices(bulletins.arena, session)
    return await bulletins.open(_INTEREST, notices, about=session.player.id)


async def unwatch_notices(session: Session, request: UnwatchNotices) -> Ok:
    session.drop(_INTEREST)
    return Ok()
