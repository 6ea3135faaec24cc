import { useState } from "preact/hooks";
import { formatDuration } from "#i18n/format.ts";
import type { GameInfo, Log, Review } from "#messages";
import { makeBoard } from "#rules/board.ts";
import { gameTitle } from "#state/games/titles.ts";
import { isMe } from "#state/me.ts";
import { asked } from "#state/remote.ts";
import { usePlayback } from "#state/replay/playback.ts";
import { timedSteps } from "#state/replay/steps.ts";
import { publicUrl } from "#state/site.ts";
import { rulesName } from "#state/variants.ts";
import type { Table } from "#table/table.ts";
import { address } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { useTitle } from "#ui/page.tsx";
import { Loaded } from "#ui/states.tsx";
import { OwnStanding } from "#widgets/boards/outcome.tsx";
import { PlayerLink } from "#widgets/player-link.tsx";
import { Viewer } from "#widgets/replay/viewer.tsx";
import { ReportButton } from "#widgets/report.tsx";
import { shareText } from "#widgets/share.ts";
import { plural, Trans, t } from "#words";
import { openExport } from "./export-dialog.tsx";
import { ReviewPanel } from "./review-panel.tsx";

/** A finished game whose cards are open. `?at=SEQ` opens it at an action, and `?review` reviews it. */
export const Replay = ({ game }: { game: GameInfo }) => (
  <Loaded of={asked("log", { game: game.id }, { fixed: true })} page>
    {(log) => <Replaying game={game} log={log} />}
  </Loaded>
);

function Replaying({ game, log }: { game: GameInfo; log: Log }) {
  const [query] = useState(address.peek().searchParams);
  const [table, setTable] = useState<Table>();
  const [review, setReview] = useState<Review>();
  const playback = usePlayback(
    () => timedSteps(makeBoard(game.variant, log.start), log.actions, game.timed_out),
    Number.parseInt(query.get("at") ?? "", 10) || 0,
  );
  const { id, name, moves, race } = game;
  const isOwn = isMe(game.player);
  const wantsReview = moves > 0 && query.has("review");
  const title = gameTitle(game);
  const here = () => `/game/${id}${playback.seq ? `?at=${playback.seq}` : ""}`;
  const facts = [
    rulesName(game),
    plural(moves, { one: "# move", other: "# moves" }),
    !game.ranked && !race && t`Unranked`,
  ];
  useTitle(`${title} · ${name}`);
  return (
    <Viewer
      playback={playback}
      title={<Outcome game={game} />}
      about={[
        race ? (
          <a key="race" href={`/race/${race}`}>
            {title}
          </a>
        ) : (
          title
        ),
        ` · ${facts.filter(Boolean).join(" · ")}`,
      ]}
      timed
      game={game}
      onTable={setTable}
      notice={isOwn && <OwnStanding game={game} />}
      review={review}
      reviewPanel={
        moves > 0 && (
          <ReviewPanel
            {...{ game, playback, table, review }}
            atOnce={wantsReview}
            onReview={setReview}
          />
        )
      }
      pane={wantsReview ? "review" : "moves"}
      actions={
        <>
          <Button label={t`Export`} kind="quiet" size="small" onClick={() => openExport(game)} />
          <Button
            label={t`Share`}
            kind="quiet"
            size="small"
            onClick={() => shareText(publicUrl(here()))}
          />
          {!isOwn && <ReportButton game={id} />}
        </>
      }
      address={() => here() + (review ? `${playback.seq ? "&" : "?"}review` : "")}
    />
  );
}

function Outcome({ game }: { game: GameInfo }) {
  const name = <PlayerLink player={game} />;
  const time = formatDuration(game.elapsed_ms, { tenths: true });
  if (game.status === "won")
    return (
      <Trans>
        {name} <span class="replay-result">won in {time}</span>
      </Trans>
    );
  if (game.timed_out)
    return (
      <Trans>
        {name} <span class="replay-result">dropped out</span>
      </Trans>
    );
  if (game.status === "resigned")
    return (
      <Trans>
        {name} <span class="replay-result">gave up</span>
      </Trans>
    );
  return (
    <Trans>
      {name} <span class="replay-result">did not finish</span>
    </Trans>
  );
}
