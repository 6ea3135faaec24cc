// Fills in a message as Lingui's compiler leaves it. Lingui's own runtime does the same and much
// else, in 2 KB that a first visit cannot spare.

import { intl } from "./intl.ts";

type Cases = Record<string, Compiled>;
/** Words, and gaps: a name, which may choose among cases. */
export type Compiled = (string | [name: string, kind?: string, cases?: Cases])[];

export function interpolate(
  message: Compiled,
  values: Record<string, unknown>,
  locale: string,
  count?: number,
): string {
  const parts = message.map((token) => {
    if (token === "#" && count !== undefined) return intl(Intl.NumberFormat, locale).format(count);
    if (typeof token === "string") return token;
    const [name, kind, cases] = token;
    const value = values[name] ?? "";
    if (!cases) return value;
    const exact = Object.hasOwn(cases, `${value}`) && cases[`${value}`];
    if (kind === "select") return interpolate(exact || cases.other, values, locale, count);
    const rules = intl(Intl.PluralRules, locale, {
      type: kind === "plural" ? "cardinal" : "ordinal",
    });
    const chosen = exact || (cases[rules.select(Number(value))] ?? cases.other);
    return interpolate(chosen, values, locale, Number(value));
  });
  return parts.join("");
}
