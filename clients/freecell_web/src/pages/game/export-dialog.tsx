import { connection } from "#connection/connection.ts";
import type { GameInfo } from "#messages";
import { visit } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { Dialog, openDialog } from "#ui/dialog.tsx";
import { Field } from "#ui/fields.tsx";
import { saveFile } from "#widgets/download.ts";
import { copyText } from "#widgets/share.ts";
import { Trans, t } from "#words";
import "./texts.css";

export async function openExport({ id, deal, variant, cells }: GameInfo) {
  const from = visit.peek();
  const texts = await connection.request("export", { game: id }, { retry: true });
  if (visit.peek() !== from) return;
  const files = { solution: `freecell-${id}.txt`, board: `freecell-${id}-board.txt` };
  const fewer = cells === null ? "" : ` --cells ${cells}`;
  const option = variant === "freecell" ? fewer : ` --variant ${variant}`;
  const command = (
    <code
      dir="ltr"
      translate={false}
    >{`freecell verify ${deal ?? files.board} ${files.solution}${option}`}</code>
  );
  openDialog(() => (
    <Dialog title={t`Export`} wide>
      <div class="columns">
        <TextBox
          label={t({ message: "Moves", context: "their list" })}
          about={t`Moves as text`}
          text={texts.solution}
          file={files.solution}
        />
        <TextBox
          label={t({ message: "Board", context: "a position" })}
          about={t`Board as text`}
          text={texts.board}
          file={files.board}
        />
      </div>
      <p class="muted">
        <Trans>
          The moves are in standard notation, without those that were taken back. To check them:{" "}
          {command}
        </Trans>
      </p>
    </Dialog>
  ));
}

const TextBox = ({
  label,
  about,
  text,
  file,
}: Record<"label" | "about" | "text" | "file", string>) => (
  <div class="stack" role="group" aria-label={about}>
    <Field label={label}>
      <textarea class="notation" dir="ltr" translate={false} readOnly rows={8} value={text} />
    </Field>
    <div class="row">
      <Button label={t`Copy`} icon="copy" size="small" onClick={() => copyText(text)} />
      <Button
        label={t`Download`}
        icon="download"
        size="small"
        onClick={() => saveFile(file, text, "text/plain")}
      />
    </div>
  </div>
);
