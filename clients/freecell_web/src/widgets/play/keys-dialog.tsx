import { Fragment } from "preact";
import { Dialog, openDialog } from "#ui/dialog.tsx";
import { t } from "#words";
import { type Command, keyCap } from "./toolbar.tsx";
import "./keys-dialog.css";

interface Row {
  keys: string[];
  meaning: string;
}

const row = (meaning: string, ...keys: string[]) => ({ keys, meaning });

export function openKeys(commands: Command[]) {
  const typing = [
    row(t`Column 3 to the first cell`, "3a"),
    row(t`Column 2 onto column 7; 0 is the tenth`, "27"),
    row(t`The second cell to home`, "bh"),
    row(t`Three cards into empty column 6`, "263"),
    row(t`As many as may go, in place of a count`, "Enter"),
  ];
  const pointing = [
    row(t`Another pile`, "←", "→"),
    row(t`Another card, or the other row`, "↑", "↓"),
    row(t`Pick up, or put down`, t({ message: "Space", context: "key" }), "Enter"),
    row(t`Send to the best place`, "Shift+Enter"),
    row(t`Put back`, "Esc"),
  ];
  const others = [
    ...commands.map(({ keys, label }) => row(label, keyCap(keys))),
    row(t`Light up the cards needed next`, "X"),
  ];
  openDialog(() => (
    <Dialog title={t`Keys`} wide>
      <div class="columns">
        <div class="stack">
          <KeyList title={t`Type a move`} rows={typing} />
          <KeyList title={t`Or point`} rows={pointing} />
        </div>
        <KeyList title={t`The game`} rows={others} />
      </div>
    </Dialog>
  ));
}

const KeyList = ({ title, rows }: { title: string; rows: Row[] }) => (
  <div>
    <h3 class="eyebrow">{title}</h3>
    <dl class="key-list">
      {rows.map(({ keys, meaning }) => (
        <Fragment key={meaning}>
          <dt translate={false}>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  </div>
);
