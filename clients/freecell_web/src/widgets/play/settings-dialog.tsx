import type { Signal } from "@preact/signals";
import { formatList } from "#i18n/format.ts";
import { lettersOfLanguage } from "#table/letters.ts";
import * as table from "#table/settings.ts";
import { Dialog, openDialog } from "#ui/dialog.tsx";
import { Segmented, Toggle } from "#ui/fields.tsx";
import { felt, theme } from "#ui/theme.ts";
import { t } from "#words";
import { calm, outlook, sounds } from "./settings.ts";
import type { Command } from "./toolbar.tsx";

export const settingsCommand = (): Command => ({
  label: t`Settings`,
  icon: "settings",
  keys: ["s"],
  run: () => void openDialog(() => <Settings />),
});

function Settings() {
  const letters = formatList([...(lettersOfLanguage.value ?? "")]);
  const themes = { system: t`System`, light: t`Light`, dark: t`Dark` };
  const felts = { green: t`Green`, blue: t`Blue`, wine: t`Wine`, slate: t`Slate` };
  const speeds = { slow: t`Slow`, normal: t`Normal`, fast: t`Fast`, off: t`Off` };
  return (
    <Dialog title={t`Settings`} wide>
      <div class="columns table-settings">
        <div class="stack">
          <h3 class="eyebrow">{t({ message: "Table", context: "card table" })}</h3>
          <Choice label={t`Theme`} of={theme} names={themes} />
          <Choice label={t`Felt`} of={felt} names={felts} />
          <Flag label={t`Large-print deck`} of={table.largePrint} />
          <Flag
            label={t`Colour-blind deck`}
            of={table.colourBlind}
            help={t`Hearts and diamonds are hollow, on tinted cards.`}
          />
          {letters && (
            <Flag
              label={t`This language’s card letters`}
              of={table.localLetters}
              help={t`Aces and court cards show ${letters}.`}
            />
          )}
          <Flag
            label={t`Cells at the bottom`}
            of={table.cellsBelow}
            help={t`Unless a low screen has them at the side.`}
          />
          <Flag
            label={t`Left-handed layout`}
            of={table.leftHanded}
            help={t`Cells and foundations change sides.`}
          />
          <Flag
            label={t`Move notation`}
            of={table.notation}
            help={t`Names the piles, and writes moves as 3a in replays.`}
          />
        </div>
        <div class="stack">
          <h3 class="eyebrow">{t({ message: "Play", context: "heading of settings" })}</h3>
          <Choice label={t`Animation`} of={table.speed} names={speeds} />
          <Flag
            label={t`Calm`}
            of={calm}
            help={t`Hides the clock, par and ghosts. Games still count.`}
          />
          <Flag label={t`Sounds`} of={sounds} />
          <Flag label={t`A click sends a card home`} of={table.clickHome} />
          <Flag
            label={t`One-click play`}
            of={table.oneTap}
            help={t`One click or tap sends a card to its best place.`}
          />
          <Flag
            label={t`Show whether the game can still be won`}
            of={outlook}
            help={t`In unranked games.`}
          />
        </div>
      </div>
    </Dialog>
  );
}

const Flag = ({ of, ...words }: { label: string; help?: string; of: Signal<boolean> }) => (
  <Toggle {...words} checked={of.value} onChange={(on) => (of.value = on)} />
);

function Choice<Value extends string>(props: {
  label: string;
  of: Signal<Value>;
  names: Record<Value, string>;
}) {
  const { label, of, names } = props;
  const options = (Object.keys(names) as Value[]).map((value) => ({ value, label: names[value] }));
  return (
    <div class="row spread">
      <b aria-hidden>{label}</b>
      <Segmented
        label={label}
        options={options}
        value={of.value}
        onChange={(value) => (of.value = value)}
      />
    </div>
  );
}
