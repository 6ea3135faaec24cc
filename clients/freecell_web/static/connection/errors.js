/** A failure with a message that is fit for a player. */
export class RequestError extends Error {
  /**
   * @param {{code: string, message: string, retry_ms?: number | null}} error
   *   the code is the protocol's, or "disconnected" when the link broke before the reply
   */
  constructor({ code, message, retry_ms }) {
    super(message);
    this.name = "RequestError";
    this.code = code;
    this.retryMs = retry_ms ?? 0;
  }

  /** Whether the same request may succeed if it is sent again. */
  get isPassing() {
    return ["disconnected", "unavailable", "rate_limited"].includes(this.code);
  }
}

export function disconnected() {
  return new RequestError({ code: "disconnected", message: "The connection was lost." });
}

/**
 * What to tell the player of a failure: nothing if they merely left the page. A fault of the
 * program goes to the console as well.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof RequestError) return error.message;
  if (error instanceof DOMException && error.name === "AbortError") return "";
  // Each browser words a failed download in its own way.
  const lostModule = error instanceof TypeError && /import\w+ (a )?module/i.test(error.message);
  if (!lostModule) reportError(error);
  return "That did not work. Check your connection and try again.";
}
