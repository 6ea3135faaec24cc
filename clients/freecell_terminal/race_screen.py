"""A race's lobby, countdown, standings and results. The cards are on screens above it."""

import math

from rich.text import Text

from freecell_protocol.races import Reaction, Rivalry
from freecell_protocol.rivals import Rival
from freecell_sdk import Client, LiveRace
from freecell_terminal import words
from freecell_terminal.arena_screen import Replace
from freecell_terminal.bars import labelled
from freecell_terminal.contest_screen import ContestScreen, Offers
from freecell_terminal.drawing import MUTED
from freecell_terminal.standings import in_order, standings, time_left
from freecell_terminal.watch_screen import WatchScreen

#: The rows that the bars, the margins and the lines around the standings take.
_OTHER_ROWS = 11


class RaceScreen(ContestScreen):
    def __init__(self, client: Client, race: LiveRace, strength: int | None = None) -> None:
        super().__init__(client)
        #: The rival who was asked for, and so is raced again.
        self._strength = strength
        self.race = race
        self._rivals: list[Rivalry | Rival] = []

    def on_mount(self) -> None:
        self.until_unmounted(
            self.race.on_change(lambda info: self.redraw()),
            self.race.on_close(self.say_failure),
            self.race.on_reaction(self._reacted),
        )
        if self.race.me:
            self.attempt(self._take_part)

    def redraw(self) -> None:
        info = self.race.info
        kind = "rated race" if info.rated else "daily race" if info.source == "daily" else "race"
        deal = f"  #{info.deal}" if info.deal else ""
        title = Text.assemble(
            (f"{words.rules_name(info.variant, info.cells)} {kind}", "bold"), (deal, MUTED)
        )
        figures = {
            "Racers": len(info.racers),
            "Watching": info.watchers or None,
            "Left": time_left(info, self.client),
        }
        pointed = self.pointed if info.state in ("running", "finished") else None
        rows = max(self.size.height - _OTHER_ROWS, 2)
        table = standings(info, self.client.player.id, pointed, rows)
        records = Text("".join(f"\n{_record(rival)}" for rival in self._rivals[:3]), MUTED)
        self.show_contest(
            title, labelled(figures), self._headline(), self.race.link, table, records
        )

    def parting(self) -> str:
        racing = self.race.me and self.race.me.status == "playing"
        return f"To go back to the race: freecell play {self.race.link}" if racing else ""

    def _headline(self) -> str:
        info, me = self.race.info, self.race.me
        if any(one.player == self.client.player.id for one in info.removed):
            return "The host has removed you from this race"
        if info.state == "waiting" and info.new_day:
            return f"Midnight has passed. This race is now on the daily of {info.day}:"
        if info.state == "waiting" and info.awaited:
            return f"Waiting for {', '.join(one.name for one in info.awaited)} to join:"
        if info.state == "waiting":
            return "Share this link. It opens in a browser, and with `freecell play LINK`:"
        if info.state == "countdown":
            seconds = math.ceil(((info.starts_ms or 0) - self.client.now_ms) / 1000)
            return f"The cards come in {seconds}…" if seconds > 0 else "Go!"
        if me and me.seen_daily:
            return "You had already seen this daily, so you got no cards"
        if me and me.place:
            late = info.rated and info.state != "finished"
            place = (
                "You won the race!"
                if me.place == 1
                else f"{words.came(me.place, len(info.racers))}."
            )
            return place + " Ratings change once both games are over" * late
        return "The race is over" if info.state == "finished" else "The race is on"

    def offers(self) -> Offers:
        race, info = self.race, self.race.info
        offers: Offers = {}
        if info.state == "waiting" and info.host == self.client.player.id:
            offers["s"] = "start", race.start
            if info.source != "daily":
                offers["b"] = "add a rival", race.add_bot
        if info.state in ("running", "finished"):
            offers["w"] = "watch a racer", self._watch
        if info.state == "finished" and race.me and info.instant:
            offers["r"] = "race again", self._race_again
        elif info.state == "finished" and race.me and not info.rematch_begun:
            offers["r"] = "join the rematch" if info.rematch else "rematch", self._rematch
        return offers | {"q": ("quit", self._quit)}

    def row_count(self) -> int:
        return len(self.race.info.racers)

    def _reacted(self, reaction: Reaction) -> None:
        self.say(f"{reaction.name}: {reaction.reaction.replace('_', ' ')}")

    async def _take_part(self) -> None:
        game = await self.race.game()
        self.message = ""
        if game.status == "playing":
            await self.play_to_end(game, self.race)
        await self.race.finished()
        info = self.race.info
        strengths = {racer.strength for racer in info.racers}
        rivals = [
            one for one in await self.client.rivals(info.variant) if one.strength in strengths
        ]
        self._rivals = [*await self.race.head_to_head(), *rivals]

    async def _watch(self) -> None:
        racer = in_order(self.race.info)[self.pointed]
        if racer.recorded and racer.game is None:
            self.say("A recording can be watched once the race is over")
        elif racer.game is None:
            self.say(f"{racer.name} got no cards")
        else:
            game = await self.client.watch(racer.game)
            self.app.push_screen(WatchScreen(self.client, game, self.race))

    async def _rematch(self) -> None:
        self.post_message(Replace(RaceScreen(self.client, await self.race.rematch())))

    async def _race_again(self) -> None:
        race = await self.client.race_now(self.race.info.variant, strength=self._strength)
        self.post_message(Replace(RaceScreen(self.client, race, self._strength)))

    async def _quit(self) -> None:
        if self.race.me and self.race.info.state == "waiting" and self.client.online:
            await self.race.leave()
        self.app.exit()


def _record(rival: Rivalry | Rival) -> str:
    level = f", {rival.level} level" if isinstance(rival, Rivalry) and rival.level else ""
    return f"Your races against {rival.name}: {rival.ahead} ahead, {rival.behind} behind{level}"
