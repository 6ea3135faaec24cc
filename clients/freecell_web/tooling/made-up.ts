import type { CompiledMessage } from "@lingui/message-utils/compileMessage";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKED = "áƀçđéƒğĥíĵķĺɱñóƥɋŕšţúʋŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓƤɊŔŠŢÚƲŴẊÝŽ";

/** A message with no plain letter left, and a third longer, as German is. */
export function madeUp<Message extends CompiledMessage | string>(message: Message): Message {
  if (typeof message === "string") {
    const mark = (letter: string) => MARKED[PLAIN.indexOf(letter)];
    const longer = message.replace(/[aeiou]/g, "$&$&");
    return longer.replace(/[a-z]/gi, mark) as Message;
  }
  return message.map((token) => {
    if (typeof token === "string") return madeUp(token);
    const [name, type, cases] = token;
    if (!cases || typeof cases !== "object") return token;
    const marked = Object.entries(cases).map(([key, one]) => [key, one && madeUp(one as string)]);
    return [name, type, Object.fromEntries(marked)];
  }) as Message;
}
