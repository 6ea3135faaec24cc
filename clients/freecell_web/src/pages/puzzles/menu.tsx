import { useSignal } from "@preact/signals";
import { variantOptions } from "#state/variants.ts";
import { Dialog, openDialog } from "#ui/dialog.tsx";
import { Field, Select } from "#ui/fields.tsx";
import { PuzzleChoices } from "#widgets/puzzles/choices.tsx";
import { t } from "#words";

export const openPuzzleMenu = (variant: string) => void openDialog(() => <Menu first={variant} />);

function Menu({ first }: { first: string }) {
  const variant = useSignal(first);
  return (
    <Dialog title={t`Puzzles`}>
      <Field label={t`Game`}>
        <Select
          options={variantOptions()}
          value={variant.value}
          onChange={(key) => (variant.value = key)}
        />
      </Field>
      <PuzzleChoices variant={variant.value} />
    </Dialog>
  );
}
