// The boards that are still being played, the leader's first, for those who may see them.

import { useMemo, useState } from "preact/hooks";
import { isolate } from "#i18n/format.ts";
import type { RaceInfo, RacerInfo } from "#messages";
import { inOrder } from "#state/races/order.ts";
import { isOwn, openBoards } from "#state/races/race.ts";
import { score } from "#state/races/words.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Select } from "#ui/fields.tsx";
import { LiveText } from "#ui/live-text.tsx";
import { WatchedTable } from "#widgets/watch/watched-table.tsx";
import { t } from "#words";
import { RacerLink } from "./parts.tsx";

/** Each board that is shown is a stream of moves, so a large race's come a page at a time. */
const BOARDS_A_PAGE = 12;

export function Boards({ info }: { info: RaceInfo }) {
  const [first, setFirst] = useState(0);
  const [large, setLarge] = useState<string | null>(null);
  // Boards keep their places, and one that is won stays to be seen.
  const playing = useMemo(
    () => inOrder(info).filter((one) => one.status === "playing" && !isOwn(one)),
    [info.id],
  );
  const open = openBoards(info).value?.games;
  if (!open) return null;
  if (!open.length) return <p class="muted">{whyHidden(info)}</p>;
  const racers = playing.flatMap(({ game }) =>
    info.racers.filter((racer) => game && racer.game === game && open.includes(game)),
  );
  const pages = Array.from({ length: Math.ceil(racers.length / BOARDS_A_PAGE) }, (_, page) => {
    const [from, to] = [
      page * BOARDS_A_PAGE + 1,
      Math.min((page + 1) * BOARDS_A_PAGE, racers.length),
    ];
    return { value: from - 1, label: t`Boards ${from} to ${to}` };
  });
  return (
    <>
      {pages.length > 1 && (
        <Select aria-label={t`Boards to show`} options={pages} value={first} onChange={setFirst} />
      )}
      <div class="race-boards">
        {racers.slice(first, first + BOARDS_A_PAGE).map((racer) => (
          <Board
            key={racer.game}
            racer={racer}
            isLarge={racer.game === large}
            toggle={() => setLarge(racer.game === large ? null : racer.game)}
          />
        ))}
      </div>
    </>
  );
}

function whyHidden({ rated, audience }: RaceInfo) {
  if (rated) return t`A rated race shows its cards when it ends.`;
  return audience === "friends"
    ? t`Only a racer’s friends and clubmates see their cards until the race ends.`
    : t`The host has kept the cards hidden until the race ends.`;
}

function Board(props: { racer: RacerInfo; isLarge: boolean; toggle: () => void }) {
  const { racer, isLarge, toggle } = props;
  const reveal = useMemo(
    () => (tile: HTMLElement | null) =>
      void (isLarge && tile?.scrollIntoView({ block: "nearest" })),
    [isLarge],
  );
  return (
    <div class="race-board" ref={reveal}>
      <div class="race-board-head">
        <RacerLink racer={racer} />
        <span class="numeric">
          <LiveText>{score(racer)}</LiveText>
        </span>
        <LinkButton
          label={t`Watch ${{ name: isolate(racer.name) }}’s game, and step through it`}
          href={`/game/${racer.game}`}
          kind="quiet"
          size="small"
          icon="eye"
          iconOnly
        />
        <Button
          label={t`Enlarge ${{ name: isolate(racer.name) }}’s board`}
          aria-pressed={isLarge}
          onClick={toggle}
          kind="quiet"
          size="small"
          icon="expand"
          iconOnly
        />
      </div>
      {/* biome-ignore lint/a11y: the button above does the same */}
      <div onClick={({ target }) => (target as Element).closest(".card-table") && toggle()}>
        <WatchedTable id={racer.game ?? ""} />
      </div>
    </div>
  );
}
