import { expect, test } from "vitest";
import { chatSafe } from "#widgets/share.ts";
import cases from "../../support/chat_safe.json";

test.each(cases)("%s is shared as %s", (name, shared) => expect(chatSafe(name)).toBe(shared));
