import { disconnected, RequestError } from "./errors.ts";

/** Reads a route under /api/, which needs no connection and no player. */
export async function fetchJson<Reply>(path: string, signal?: AbortSignal): Promise<Reply> {
  const reply = await fetch(path, { signal }).catch(() => null);
  const body = await reply?.json().catch(() => null);
  signal?.throwIfAborted();
  if (reply?.ok && body) return body;
  throw body?.message ? new RequestError(body) : disconnected();
}
