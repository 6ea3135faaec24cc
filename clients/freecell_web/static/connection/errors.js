import { MAX_DEAL } from "../variants.js";

/** The server names a field that fails validation, in words for programmers: "`deal`: Input…". */
const INVALID_FIELD = /^`([\w.]+)`: /;
const TYPED_FIELDS = ["name", "password", "new_password", "recovery_code", "board", "solution"];

export const DEAL_RANGE = `Deals are numbered from 1 to ${MAX_DEAL.toLocaleString("en")}.`;

/** @param {string} message */
function inPlayersWords(message) {
  const field = message.match(INVALID_FIELD)?.[1];
  if (!field) return message;
  if (field === "deal" || field === "from_deal") return DEAL_RANGE;
  if (TYPED_FIELDS.includes(field) && message.includes("at most")) {
    return `That ${field.replace("_", " ")} is too long.`;
  }
  return "Part of that address or form is not valid. Check it and try again.";
}

/** A failure with a message that is fit for a player. */
export class RequestError extends Error {
  /**
   * @param {{code: string, message: string, retry_ms?: number | null}} error
   *   the code is the protocol's, or "disconnected" when the link broke before the reply
   */
  constructor({ code, message, retry_ms }) {
    super(code === "bad_request" ? inPlayersWords(message) : message);
    this.name = "RequestError";
    this.code = code;
    this.retryMs = retry_ms ?? 0;
  }

  /** Whether the server may have done what was asked. */
  get isOutcomeUnknown() {
    return this.code === "disconnected" || this.code === "unavailable";
  }

  /** Whether the same request may succeed if it is sent again. */
  get isPassing() {
    return this.isOutcomeUnknown || this.code === "rate_limited";
  }
}

export function disconnected() {
  // It may stay on view after the connection is back, so it is worded to stay true.
  const message = "The connection broke before the server answered. Try again.";
  return new RequestError({ code: "disconnected", message });
}

/** Each browser words a failed download in its own way. @param {unknown} error */
export const isLostModule = (error) =>
  error instanceof TypeError && /import\w+ (a )?module/i.test(error.message);

/**
 * What to tell the player of a failure: nothing if they merely left the page. A fault of the
 * program goes to the console as well.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof RequestError) return error.message;
  if (error instanceof DOMException && error.name === "AbortError") return "";
  if (!isLostModule(error)) reportError(error);
  return "That did not work. Check your connection and try again.";
}
