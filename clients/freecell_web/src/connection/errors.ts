import { formatNumber } from "#i18n/format.ts";
import { language } from "#i18n/language.ts";
import { say } from "#i18n/text.ts";
import { MAX_DEAL } from "#rules/variants.ts";
import { t } from "#words";

export interface Refusal {
  /** The protocol's code, or "disconnected" when the link broke before the reply. */
  code: string;
  /** A key that names this refusal and no other. */
  reason?: string;
  args?: Record<string, unknown>;
  /** Shown as it is if there is no `reason`. */
  message: string;
  retry_ms?: number | null;
}

const TYPED_FIELDS = /password|recovery_code|board|solution/;

export const dealRange = () => t`Deals are numbered from 1 to ${{ last: formatNumber(MAX_DEAL) }}.`;

/** A failure whose `message` is fit for a player, in their language. Tell them apart by `reason`. */
export class RequestError extends Error {
  override name = "RequestError";
  readonly code: string;
  readonly reason: string;
  readonly args: Record<string, unknown>;
  readonly retryMs: number;
  readonly #given: string;

  constructor({ code, reason = "", args = {}, message, retry_ms }: Refusal) {
    super();
    this.code = code;
    this.reason = reason;
    this.args = args;
    this.retryMs = retry_ms ?? 0;
    this.#given = message;
  }

  override get message() {
    const { reason, args } = this;
    // The server names a field that fails validation, in words for programmers.
    if (reason.startsWith("invalid.")) {
      if (args.field === "deal" || args.field === "from_deal") return dealRange();
      if (reason === "invalid.too_long" && args.field === "name") return t`That name is too long.`;
      if (reason === "invalid.too_long" && TYPED_FIELDS.test(`${args.field}`))
        return t`What you typed is too long.`;
      return t`Part of that address or form is not valid. Check it and try again.`;
    }
    return reason && language.value !== "en"
      ? say({ key: reason, args }, this.#given)
      : this.#given;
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

/** A refusal of the page's own, such as of what was typed in a form. */
export const refusal = (message: string, code = "bad_request") =>
  new RequestError({ code, message });

// It may stay on view after the connection is back, so it is worded to stay true.
export const disconnected = () =>
  refusal(t`The connection broke before the server answered. Try again.`, "disconnected");

/** Whether an error is a refusal with one of these codes or reasons. */
export const isRefusal = (error: unknown, ...kinds: string[]): error is RequestError =>
  error instanceof RequestError && (kinds.includes(error.code) || kinds.includes(error.reason));

/** Each browser words a failed download in its own way. */
export const isLostModule = (error: unknown) =>
  error instanceof Error && /import\w+ (a )?module|preload CSS/i.test(error.message);

/**
 * What to tell the player of a failure: nothing if they merely left the page. A fault of the
 * program goes to the console as well.
 */
export function explain(error: unknown) {
  if (error instanceof RequestError) return error.message;
  if (error instanceof DOMException && error.name === "AbortError") return "";
  if (!isLostModule(error)) reportError(error);
  return t`That did not work. Check your connection and try again.`;
}
