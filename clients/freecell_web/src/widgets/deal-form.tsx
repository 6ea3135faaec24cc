import { formatNumber } from "#i18n/format.ts";
import { MAX_DEAL } from "#rules/variants.ts";
import { parseDeal } from "#state/games/deals.ts";
import { Button } from "#ui/button.tsx";
import { Field, Form } from "#ui/fields.tsx";
import { t } from "#words";

/** Asks for the number of a deal to play. */
export function DealForm({ label, onDeal }: { label: string; onDeal: (deal: number) => unknown }) {
  const help = t`1 to ${{ last: formatNumber(MAX_DEAL) }}, as in Microsoft FreeCell`;
  return (
    <Form onSubmit={({ deal }) => onDeal(parseDeal(deal))}>
      <Field label={label} help={help} button={<Button label={t`Play`} />}>
        <input name="deal" inputMode="numeric" autocomplete="off" required />
      </Field>
    </Form>
  );
}
