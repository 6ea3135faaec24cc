import { setupI18n } from "@lingui/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import { expect, test } from "vitest";
import { formatDuration, isolate, ordinal, parseWhole } from "#i18n/format.ts";
import { type Compiled, interpolate } from "#i18n/interpolate.ts";
import { closestLanguage } from "#i18n/language.ts";
import { keyOf } from "#ui/keys.ts";
import { mismatch } from "../../../clients/freecell_web/tooling/mismatch.ts";

test.each([
  "11982",
  " #11,982",
  "11.982",
  "11 982",
  "11\u202f982",
  "11’982",
  "١١٬٩٨٢",
  "１１９８２",
  "№ 11982",
])("%s is read as a number", (typed) => expect(parseWhole(typed)).toBe(11982));

test.each(["", "six", "1.5", "1,98", "-3", "1e3", "12 34"])("'%s' is no whole number", (typed) =>
  expect(parseWhole(typed)).toBeNull(),
);

test("times and places", () => {
  expect([0, 247_399, 3_847_000].map((ms) => formatDuration(ms))).toEqual([
    "0:00",
    "4:07",
    "1:04:07",
  ]);
  expect([1, 2, 11, 23, 1022].map(ordinal)).toEqual(["1st", "2nd", "11th", "23rd", "1,022nd"]);
});

test("only a name that runs right to left is wrapped in English", () => {
  expect(["Zoë", "דנה", "ليلى 2"].map(isolate)).toEqual([
    "Zoë",
    "\u2068דנה\u2069",
    "\u2068ليلى 2\u2069",
  ]);
});

test("the first language that we speak is chosen, whatever its region", () => {
  expect(closestLanguage(["nl", "pt-PT", "de"])).toBe("pt-BR");
  expect(closestLanguage(["ZH-cn"])).toBe("zh-Hans");
  expect(closestLanguage(["nl"])).toBeUndefined();
});

test.each([
  ["ф", "KeyA", "a"],
  ["β", "KeyB", "b"],
  ["&", "Digit1", "1"],
  ["é", "Digit2", "2"],
  ["a", "KeyQ", "a"],
  ["?", "KeyM", "?"],
  ["H", "KeyH", "h"],
  ["ArrowLeft", "ArrowLeft", "ArrowLeft"],
])("the key %s at %s is %s", (key, code, meant) => expect(keyOf({ key, code })).toBe(meant));

const MOVES = "{n, plural, one {# move by <0>{name}</0>} other {# moves by <0>{name}</0>}}";
const russian = (forms: string[], text = "# <0>{name}</0>") =>
  `{n, plural, ${forms.map((form) => `${form} {${text}}`).join(" ")}}`;
const ALL = ["one", "few", "many", "other"];

test("a translation with its language's forms is taken", () => {
  expect(mismatch(MOVES, russian(ALL), "ru")).toBeUndefined();
  expect(mismatch(MOVES, "<0>{name}</0> {n}手", "ja")).toBeUndefined();
});

test.each([
  [russian(["one", "other"]), "lacks the plural forms"],
  [russian(["=1", "few", "many", "other"]), "lacks the plural forms one"],
  [russian([...ALL, "two"]), "the language lacks"],
  [russian(ALL, "# <0>{who}</0>"), "placeholders"],
  [russian(ALL, "# {name}"), "placeholders"],
  [russian(ALL, "# </0>{name}<0>"), "nested"],
  [russian(ALL, "<0>{name}</0>"), "not shown"],
  ["{n} <0>{name}</0>", "must choose"],
  ["{n, plural, one {", "parsed"],
])("%s is refused", (translation, fault) => {
  expect(mismatch(MOVES, translation, "ru")).toContain(fault);
});

test.each(["en", "ru", "ar", "fr", "ja"])(
  "messages in %s are filled in as Lingui does",
  (locale) => {
    const forms = ["zero", "one", "two", "few", "many", "other"].map(
      (form) => `${form} {${form} # {who}}`,
    );
    for (const source of [
      `#{n}: {n, plural, =3 {three} ${forms.join(" ")}}`,
      `{n, selectordinal, ${forms.join(" ")}}`,
      "{who, select, Ann {her {n, plural, other {# 100%}}} other {their}} '{'{who}",
    ]) {
      const message = compileMessage(source);
      const lingui = setupI18n({ locale, messages: { [locale]: { id: message } } });
      for (const n of [0, 1, 2, 3, 5, 11, 21, 1022]) {
        for (const who of ["Ann", "constructor"]) {
          expect(interpolate(message as Compiled, { n, who }, locale)).toBe(
            lingui._("id", { n, who }),
          );
        }
      }
    }
  },
);
