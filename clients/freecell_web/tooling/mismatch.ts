import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

const COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** Why a translation cannot stand for its English, or nothing if it can. */
export function mismatch(english: string, translation: string, language: string) {
  let own: Shape;
  try {
    own = shapeOf(compileMessageOrThrow(translation));
  } catch (error) {
    return `it cannot be parsed (${String(error).split("\n")[0]})`;
  }
  const source = shapeOf(compileMessageOrThrow(english));
  // Each English form numbers its own tags, and a language may have fewer forms.
  const isSpare = (gap: string) =>
    source.choices.length > 0 && /^</.test(gap) && /<\w/.test(translation) && !own.gaps.has(gap);
  const wanted = [...source.gaps]
    .filter((gap) => !isSpare(gap))
    .sort()
    .join(" ");
  const given = [...own.gaps].sort().join(" ");
  if (wanted !== given) return `its placeholders are [${given}], not [${wanted}]`;
  const tags = translation.replace(/<\w+\/>/g, "").match(/<\/?\w+>/g) ?? [];
  const open: string[] = [];
  for (const tag of tags) {
    if (open.at(-1) === tag.replace("/", "") && tag.includes("/")) open.pop();
    else open.push(tag);
  }
  if (open.length) return `its tags are not nested: ${open.join("")}`;

  for (const { name, type, cases } of own.choices) {
    if (type === "select") {
      const theirs = source.choices.find((choice) => choice.name === name)?.cases ?? [];
      if (cases.toSorted().join() !== theirs.toSorted().join())
        return `the cases of ${name} differ`;
      continue;
    }
    const rules = new Intl.PluralRules(language, {
      type: type === "plural" ? "cardinal" : "ordinal",
    });
    const uncovered = COUNTS.filter((count) => !cases.includes(`${count}`));
    const needed = new Set(["other", ...uncovered.map((count) => rules.select(count))]);
    const missing = [...needed].filter((form) => !cases.includes(form));
    if (missing.length) return `${name} lacks the plural forms ${missing.join(", ")}`;
    const known: string[] = rules.resolvedOptions().pluralCategories;
    const strange = cases.filter((form) => !/^\d+$/.test(form) && !known.includes(form));
    if (strange.length) return `${name} has forms that the language lacks: ${strange.join(", ")}`;
  }
  const hasPlurals = new Intl.PluralRules(language).resolvedOptions().pluralCategories.length > 1;
  for (const { name, type, counts } of source.choices) {
    const theirs = own.choices.filter((choice) => choice.name === name);
    if (!theirs.length && type !== "selectordinal" && (hasPlurals || type === "select")) {
      return `${name} must choose among forms`;
    }
    if (counts && theirs.length && !theirs.some((one) => one.counts) && !own.plain.has(name)) {
      return `the number # of ${name} is not shown`;
    }
  }
}

interface Shape {
  /** Every value's name and every tag. */
  gaps: Set<string>;
  /** The values that are shown as they are. */
  plain: Set<string>;
  choices: { name: string; type: string; cases: string[]; counts: boolean }[];
}

function shapeOf(
  message: CompiledMessage,
  shape: Shape = { gaps: new Set(), plain: new Set(), choices: [] },
) {
  for (const token of message) {
    if (typeof token === "string") {
      for (const tag of token.match(/<\/?\w+\/?>/g) ?? []) shape.gaps.add(tag);
      continue;
    }
    const [name, type = "", options] = token;
    shape.gaps.add(name);
    if (!options || typeof options !== "object") {
      shape.plain.add(name);
      continue;
    }
    const { offset, ...cases } = options as Record<string, CompiledMessage>;
    const counts = Object.values(cases).some((one) => one.includes("#"));
    shape.choices.push({ name, type, cases: Object.keys(cases), counts });
    for (const one of Object.values(cases)) shapeOf(one, shape);
  }
  return shape;
}
