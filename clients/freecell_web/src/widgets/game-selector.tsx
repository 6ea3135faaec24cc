// The one control with which a game, its grade and its cells are chosen.

import { type Signal, useSignal } from "@preact/signals";
import { VARIANTS } from "#rules/variants.ts";
import {
  lastSelection,
  remembered,
  type Selection,
  validSelection,
} from "#state/games/selection.ts";
import { CELL_OPTIONS, GRADES, gradeName, variantOptions } from "#state/variants.ts";
import { Field, Select } from "#ui/fields.tsx";
import { t } from "#words";

/** It begins as what was chosen last, or as the game that the page is about. */
export const useSelection = (preset?: { variant?: string | null; cells?: number | null }) =>
  useSignal(validSelection({ ...lastSelection.peek(), ...(preset?.variant && preset) }));

interface Props {
  selection: Signal<Selection>;
  /** What can be chosen here, beside the game. */
  offers?: ("grade" | "cells")[];
  /** Whether the choice also decides the next random deal. */
  remember?: boolean;
  /** For where the game is chosen elsewhere on the page. */
  withoutGame?: boolean;
}

export function GameSelector(props: Props) {
  const { selection, offers = ["grade", "cells"], remember = true, withoutGame } = props;
  const { variant, grade, cells } = selection.value;
  const choose = (part: keyof Selection) => (value: string) => {
    selection.value = validSelection({ ...selection.value, [part]: value });
    if (remember) remembered.value = selection.value;
  };
  const grades = [
    { value: "0", label: t({ message: "Any", context: "grade" }) },
    ...GRADES.map((one) => ({ value: `${one}`, label: `${one} ${gradeName(one)}` })),
  ];
  const usual = VARIANTS[variant];
  return (
    <div class="selector">
      {!withoutGame && (
        <Field label={t`Game`}>
          <Select options={variantOptions()} value={variant} onChange={choose("variant")} />
        </Field>
      )}
      {offers.includes("grade") && (
        <Field label={t`Grade`}>
          <Select options={grades} value={`${grade ?? 0}`} onChange={choose("grade")} />
        </Field>
      )}
      {offers.includes("cells") && usual.fewer_cells && (
        <Field label={t`Cells`}>
          <Select
            options={CELL_OPTIONS}
            value={`${cells ?? usual.cells}`}
            onChange={choose("cells")}
          />
        </Field>
      )}
    </div>
  );
}
