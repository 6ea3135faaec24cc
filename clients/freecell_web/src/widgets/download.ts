import { h } from "#ui/dom.ts";

const KEEP_FILE_MS = 60_000;

export function saveFile(name: string, content: string | Blob, type: string) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
