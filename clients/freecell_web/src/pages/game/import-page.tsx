import { signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { refusal } from "#connection/errors.ts";
import { say } from "#i18n/text.ts";
import type { Imported } from "#messages";
import { makeBoard } from "#rules/board.ts";
import { playFrom } from "#state/games/play-from.ts";
import { lastSelection, type Selection } from "#state/games/selection.ts";
import { dealTitle } from "#state/games/titles.ts";
import { usePlayback } from "#state/replay/playback.ts";
import { evenSteps } from "#state/replay/steps.ts";
import { rulesName } from "#state/variants.ts";
import { keep, kept, navigate, query, showAfresh, visit } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { classes } from "#ui/dom.ts";
import { Field, Form } from "#ui/fields.tsx";
import { Page, useTitle } from "#ui/page.tsx";
import { GameSelector } from "#widgets/game-selector.tsx";
import { Viewer } from "#widgets/replay/viewer.tsx";
import { t } from "#words";
import "./texts.css";

// The server closes a connection that sends a larger frame than 64 KiB.
const MOST_BYTES = 60_000;
const BOARD_EXAMPLE = "JD KD 2S 4C 3S 6D 6S\n2D KC KS 5C TD 8S 9C\n…";
const SOLUTION_EXAMPLE = "#1\n3a 32 7b …";

// What was typed and chosen is kept for as long as the tab is, so that coming back loses nothing.
const draft = { board: "", solution: "" };
// A chosen number of cells overrules the text's own, so it is not kept for the next text.
const selection = signal<Selection>({ ...lastSelection.peek(), cells: null });

/**
 * `/import`: a pasted board or solution, to step through or to play. The steps are a page of their
 * own, `?at=N`, whose entry in the history keeps the text and its reading.
 */
export default function ImportPage() {
  const [imported] = useState<Imported | null>(() => {
    if (!draft.board && !draft.solution) Object.assign(draft, JSON.parse(kept("draft") ?? "{}"));
    return JSON.parse(kept("imported") ?? "null");
  });
  return imported ? <Steps imported={imported} /> : <Pasting />;
}

function Pasting() {
  const wantsToPlay = useRef(false);

  async function submit() {
    const [from, text] = [visit.peek(), JSON.stringify(draft)];
    if (new Blob([text]).size > MOST_BYTES) {
      throw refusal(
        t`That is too long: the limit is ${{ limit: MOST_BYTES / 1000 }} kB. Paste the moves alone.`,
      );
    }
    const { variant, cells } = selection.value;
    const imported = await connection.request("import", { variant, cells, ...draft });
    if (visit.peek() !== from) return;
    keep({ draft: text });
    if (wantsToPlay.current) return playFrom(makeBoard(imported.variant, imported.start));
    history.pushState(null, "", "/import?at=0");
    keep({ draft: text, imported: JSON.stringify(imported) });
    showAfresh();
  }

  const area = (part: keyof typeof draft, placeholder: string) => (
    <textarea
      class="notation"
      dir="ltr"
      rows={8}
      placeholder={placeholder}
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      value={draft[part]}
      onInput={(event) => (draft[part] = event.currentTarget.value)}
    />
  );
  const choose = (toPlay: boolean) => () => (wantsToPlay.current = toPlay);
  const buttons = (
    <div class="row">
      <Button label={t`Step through`} kind="primary" icon="play" onClickCapture={choose(false)} />
      <Button label={t`Play the board`} icon="cards" onClickCapture={choose(true)} />
    </div>
  );
  return (
    <Page title={t`Import a game`} class="import-page">
      <h1>{t`Import a game`}</h1>
      <p class="muted">{t`Paste a published solution to step through it, or a board to play it, unranked.`}</p>
      <div class="panel">
        <Form onSubmit={submit} footer={buttons}>
          <GameSelector selection={selection} offers={["cells"]} remember={false} />
          <div class="columns">
            <Field
              label={t`Deal number or board`}
              help={t`Not needed if the solution begins with its number, as in #617. A title may also name the game.`}
            >
              {area("board", `${t`617, or one column a line:`}\n${BOARD_EXAMPLE}`)}
            </Field>
            <Field
              label={t`Solution`}
              help={t`Standard notation, or what fc-solve prints. Not needed to play.`}
            >
              {area("solution", SOLUTION_EXAMPLE)}
            </Field>
          </div>
        </Form>
      </div>
    </Page>
  );
}

function Steps({ imported }: { imported: Imported }) {
  const { variant, deal, start, actions, wins, summary_text, dialect_texts } = imported;
  const playback = usePlayback(
    () => evenSteps(makeBoard(variant, start), actions),
    Number.parseInt(query("at") ?? "", 10) || 0,
  );
  useTitle(t`Imported game`);
  const dialect = dialect_texts.map((trait) => say(trait)).join("; ");
  const score = playback.game[playback.game.length - 1].moves;
  const scoring = t`It scores ${score} here, where automatic moves are free.`;
  const notice = summary_text && (
    <p class={classes("notice", wins && "wins")} role="status">
      <strong>{say(summary_text)}</strong> {t`Read with ${dialect}.`} {wins && scoring}
    </p>
  );
  return (
    <Viewer
      playback={playback}
      title={deal ? dealTitle(deal) : t`Pasted board`}
      about={`${rulesName({ variant, cells: start.cells.length })} · ${t`Imported`}`}
      timed={false}
      notice={notice}
      actions={
        <Button
          label={t`Edit the text`}
          kind="quiet"
          size="small"
          onClick={() => navigate("/import")}
        />
      }
      address={() => `/import?at=${playback.at}`}
    />
  );
}
