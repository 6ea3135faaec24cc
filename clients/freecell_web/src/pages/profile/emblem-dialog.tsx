import { useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import type { Emblem, Requests } from "#messages";
import { emblemOf } from "#state/emblems.ts";
import { Button } from "#ui/button.tsx";
import { openDialog, useCloseDialog } from "#ui/dialog.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { Name } from "#ui/name.tsx";
import { EmblemMark, type SHAPES } from "#widgets/emblems/emblem.tsx";
import { t } from "#words";

type Choice = Pick<Emblem, "shape" | "colour">;

export function EmblemButton({ name }: { name: string }) {
  const present = emblemOf(name).value;
  const open = () => void openDialog(() => <EmblemDialog name={name} present={present} />);
  return <Button label={t`Emblem`} onClick={open} icon="smile" />;
}

function EmblemDialog({ name, present }: { name: string; present?: Choice | null }) {
  const [chosen, choose] = useState<Choice>(present ?? { shape: "spade", colour: "green" });
  const close = useCloseDialog();
  const { shape, colour } = chosen;
  const save = () => connection.request("emblem.set", { shape, colour } as Requests["emblem.set"]);
  const remove = () => connection.request("emblem.set", {}).then(close);
  const shapes: Record<keyof typeof SHAPES, string> = {
    spade: t`Spade`,
    heart: t`Heart`,
    diamond: t`Diamond`,
    club: t({ message: "Club", context: "suit" }),
    star: t`Star`,
    moon: t`Moon`,
    sun: t`Sun`,
    bolt: t`Lightning`,
    crown: t`Crown`,
    leaf: t`Leaf`,
    drop: t({ message: "Drop", context: "of water" }),
    flag: t`Flag`,
  };
  const colours = {
    red: t`Red`,
    orange: t`Orange`,
    gold: t`Gold`,
    green: t`Green`,
    teal: t`Teal`,
    blue: t`Blue`,
    violet: t`Violet`,
    pink: t`Pink`,
  };
  const group = (part: keyof Choice, label: string, names: Record<string, string>) => (
    <div class="emblem-choices" role="radiogroup" aria-label={label}>
      {Object.entries(names).map(([value, title]) => (
        <label key={value} title={title}>
          <input
            type="radio"
            name={part}
            aria-label={title}
            checked={chosen[part] === value}
            onChange={() => choose({ ...chosen, [part]: value })}
          />
          <EmblemMark {...chosen} {...{ [part]: value }} />
        </label>
      ))}
    </div>
  );
  return (
    <FormDialog title={t`Your emblem`} confirm={t`Save`} onSubmit={save}>
      <p class="emblem-preview">
        <EmblemMark {...chosen} />
        <Name>{name}</Name>
      </p>
      {group("shape", t`Shape`, shapes)}
      {group("colour", t`Colour`, colours)}
      {present && <Button label={t`Have no emblem`} onClick={remove} kind="quiet" />}
    </FormDialog>
  );
}
