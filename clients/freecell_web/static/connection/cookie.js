// The server keeps a copy of the token in a cookie. Safari clears what scripts have stored after a
// week away, and an installed app starts with the cookies alone.

/** @type {Promise<string | null> | undefined} */
let recalling;
/** What this page last gave the cookie. @type {string | null | undefined} */
let kept;
/** @type {Promise<unknown>} */
let keeping = Promise.resolve();

/** The cookie's token; null once this page has set the cookie itself. Rejects if the server fails. */
export function recallToken() {
  recalling ??= post("recall").then(
    ({ token }) => token,
    (error) => {
      recalling = undefined;
      throw error;
    },
  );
  return recalling;
}

/** @param {string | null} token null ends the cookie */
export function keepInCookie(token) {
  recalling = Promise.resolve(null);
  if (token === kept) return;
  kept = token;
  // In turn, so that the end of one player's cookie never overtakes the next one's.
  keeping = keeping
    .then(() => post("keep", { token }))
    .catch(() => {
      kept = undefined;
    });
}

/** @param {"recall" | "keep"} verb @param {object} [fields] */
async function post(verb, fields = {}) {
  const request = { method: "POST", body: JSON.stringify(fields), keepalive: true };
  const reply = await fetch(`/identity/${verb}`, {
    ...request,
    signal: AbortSignal.timeout(10_000),
  });
  if (reply.ok) return reply.json();
  if (reply.status === 429 || reply.status >= 500) throw new Error("The server is busy");
  // Such as a server of an earlier release, which has no cookie.
  return { token: null };
}
