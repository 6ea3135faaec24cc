// The server keeps a copy of the token in a cookie. Safari clears what scripts have stored after a
// week away, and an installed app starts with the cookies alone.

interface Recalled {
  /** The id of the server's store. */
  store: string;
  token: string | null;
  /** From release 1.1's cookie, which names no store. */
  earlier_token: string | null;
}

/** What this page last gave the cookie. */
let kept: string | null | undefined;
let keeping: Promise<unknown> = Promise.resolve();

/** Rejects if the server fails. */
export const recall = () => keeping.then(() => post<Recalled>("recall"));

/** Null ends the cookie. */
export function keepInCookie(token: string | null) {
  if (token === kept) return;
  kept = token;
  // In turn, so that the end of one player's cookie never overtakes the next one's.
  keeping = keeping
    .then(() => post("keep", { token }))
    .catch(() => {
      kept = undefined;
    });
}

async function post<Reply>(verb: "recall" | "keep", fields = {}): Promise<Partial<Reply>> {
  const reply = await fetch(`/identity/${verb}`, {
    method: "POST",
    body: JSON.stringify(fields),
    keepalive: true,
    signal: AbortSignal.timeout(10_000),
  });
  if (reply.status === 429 || reply.status >= 500) throw new Error("The server is busy");
  // A proxy may refuse the route, and a visitor must still get in.
  return reply.ok ? reply.json() : {};
}
