// Copying and sharing. Over plain HTTP the browser has neither a clipboard nor a share API.

import { connection } from "../connection/connection.js";
import { h } from "./dom.js";
import { toast } from "./toast.js";

/** The address to give to others for a path, under the server's public URL. @param {string} path */
export function publicUrl(path) {
  return new URL(path, connection.welcome?.public_url ?? location.href).href;
}

/** What begins a mention, markup, an emoji's name or a link. Inside a word, `_` begins nothing. */
const CHAT_SYNTAX =
  /[@#*~`<>[\]|:\\]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=[\p{L}\p{N}_])\.(?=[\p{L}_]{2})/gu;
const TO_FULL_WIDTH = 0xfee0;

/** A name that stays text in any chat, as the server's `chat_safe` writes it. @param {string} name */
export const chatSafe = (name) =>
  name.replace(CHAT_SYNTAX, (sign) => String.fromCharCode(sign.charCodeAt(0) + TO_FULL_WIDTH));

/** Copies text and says so. @param {string} text @param {string} [done] */
export async function copyText(text, done = "Copied") {
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (copied || copyBySelection(text)) toast(done);
  else prompt("Copy this:", text);
}

/** Opens a phone's share sheet where there is one, and copies otherwise. @param {string} text */
export async function shareText(text) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  await copyText(text, "Copied, ready to paste");
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const area = h("textarea", { class: "visually-hidden", readonly: true }, text);
  (document.querySelector("dialog:modal") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
