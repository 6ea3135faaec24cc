// Copying and sharing. Over plain HTTP the browser has neither a clipboard nor a share API.

import { isolate } from "#i18n/format.ts";
import { h } from "#ui/dom.ts";
import { toast } from "#ui/toast.tsx";
import { t } from "#words";

/** Copies text and says so. */
export async function copyText(text: string, done = t`Copied`) {
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (copied || copyBySelection(text)) toast(done);
  else prompt(t`Copy this:`, text);
}

/** Opens a phone's share sheet where there is one, and copies otherwise. */
export async function shareText(text: string) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  await copyText(text, t`Copied, ready to paste`);
}

/** What begins a mention, markup, an emoji's name or a link. The signs in "Room #4: a_b" do not. */
const CHAT_SYNTAX =
  /[@*~`<>[\]|\\]|^#(?=#* )|:(?=[\p{L}\p{N}_+-]+:|\/\/)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=[\p{L}\p{N}_])\.(?=[\p{L}_]{2})/gu;
const TO_FULL_WIDTH = 0xfee0;

/** A name that stays text in any chat, as the server's `chat_safe` writes it. */
export const chatSafe = (name: string) =>
  isolate(
    name.replace(CHAT_SYNTAX, (sign) => String.fromCharCode(sign.charCodeAt(0) + TO_FULL_WIDTH)),
  );

function copyBySelection(text: string) {
  const focused = document.activeElement;
  const area = h("textarea", { class: "visually-hidden", readonly: "" }, text);
  (document.querySelector("dialog:modal") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
