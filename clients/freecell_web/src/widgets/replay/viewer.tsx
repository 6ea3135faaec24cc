// A table to step through, for a finished game and a pasted solution alike.

import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Review } from "#messages";
import { type Board, isWon } from "#rules/board.ts";
import { playFrom } from "#state/games/play-from.ts";
import type { Playback } from "#state/replay/playback.ts";
import { stepLabel } from "#state/replay/steps.ts";
import { describeMove } from "#table/speech.ts";
import { replaceAddress } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { Segmented } from "#ui/fields.tsx";
import { Page } from "#ui/page.tsx";
import { Clock, Figure } from "#widgets/play/figure.tsx";
import { Spoken, Status } from "#widgets/play/status.tsx";
import { CardTable, type CardTableProps } from "#widgets/table/card-table.tsx";
import { t } from "#words";
import { Controls } from "./controls.tsx";
import { MoveList } from "./move-list.tsx";
import { Plot } from "./plot.tsx";
import "#widgets/play/head.css";
import "./viewer.css";
import "./panel.css";

/** Browsers limit how often the address may change, so it follows only where the viewer rests. */
const SETTLE_MS = 500;

interface Props extends Pick<CardTableProps, "game" | "onTable"> {
  playback: Playback;
  title: ComponentChildren;
  about: ComponentChildren;
  /** Whether the steps' times are real. */
  timed: boolean;
  /** Beside "Play from here". */
  actions: ComponentChildren;
  notice?: ComponentChildren;
  /** The review's panel, and what it has found. */
  reviewPanel?: ComponentChildren;
  review?: Review | null;
  /** Which comes first, where there is room for only one. */
  pane?: "moves" | "review";
  /** Where Back and reload find the page as it now is. */
  address?: () => string;
}

export function Viewer(props: Props) {
  const { playback, timed, review, reviewPanel } = props;
  const { step, steps, last, branch } = playback;
  const [pane, choosePane] = useState(props.pane ?? "moves");
  const [isUnfolded, unfold] = useState(false);
  const address = props.address?.();
  const keepAddress = () => address && replaceAddress(address);
  useEffect(() => {
    const timer = setTimeout(keepAddress, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [address]);

  function playOn() {
    keepAddress();
    return playFrom(playback.step.board);
  }

  const panes = [
    { value: "moves", label: t({ message: "Moves", context: "their list" }) },
    { value: "review", label: t`Review` },
  ] as const;
  return (
    <Page layout="table">
      <div class="replay" data-pane={pane}>
        <div class="replay-head felt">
          <div class="replay-title">
            <h1>{props.title}</h1>
            <p class="play-about">{props.about}</p>
          </div>
          <dl class="replay-figures numeric">
            {timed && <Clock of={playback} />}
            <Figure
              label={t({ message: "Move", context: "its number" })}
              value={`${step.moves}/${steps[last].moves}`}
            />
          </dl>
        </div>
        <Stage {...props} />
        <div class="replay-plot felt">
          <Plot playback={playback} timed={timed} review={review} />
          {branch && (
            <div class="replay-branch">
              <span>{branch.isTried ? t`Your try` : t`The solver's line`}</span>
              <Button
                label={t`Back to the game`}
                size="small"
                onClick={() => playback.goToSeq(playback.seq)}
              />
            </div>
          )}
        </div>
        <Controls playback={playback} timed={timed} />
        <div class="replay-panel">
          <div class="replay-actions">
            {reviewPanel && (
              <Segmented label={t`Panel`} options={panes} value={pane} onChange={choosePane} />
            )}
            <Button
              label={t`Play from here`}
              class="play-on"
              size="small"
              icon="cards"
              disabled={isWon(step.board)}
              onClick={playOn}
            />
            <Button
              label={t`More`}
              kind="quiet"
              size="small"
              icon="more"
              iconOnly
              aria-expanded={isUnfolded}
              onClick={() => unfold(!isUnfolded)}
            />
            <div class="replay-more">{props.actions}</div>
          </div>
          {props.notice}
          {reviewPanel}
          <MoveList playback={playback} timed={timed} review={review} />
        </div>
      </div>
    </Page>
  );
}

function Stage({ playback, game, onTable }: Props) {
  const { at, branch, looksAhead } = playback.position.value;
  const { step, steps } = playback;
  const status = useMemo(() => new Status(), []);
  useSignalEffect(() => {
    const { step, steps, at } = playback;
    if (playback.position.value.playing) return;
    const before = steps[at - 1]?.board;
    status.announce(
      step.cards.length ? describeMove(before, step.action, step.board) : stepLabel(step),
    );
  });
  // Cards fly for one step. Over a longer way their paths would mean nothing.
  const shown = useRef<Board>(step.board);
  const isNear = [steps[at - 1]?.board, steps[at + 1]?.board].includes(shown.current);
  shown.current = step.board;
  // The game shows what was just played, and the solver's line what to play next.
  const next = (branch || looksAhead) && steps[at + 1]?.cards.length ? steps[at + 1].action : null;
  return (
    <div class="replay-stage felt">
      <CardTable
        board={step.board}
        animated={isNear}
        lastMoved={branch || next ? undefined : step.cards}
        nextMove={next}
        game={game}
        onTable={onTable}
      />
      <Spoken status={status} />
    </div>
  );
}
