import { RequestError } from "#connection/errors.ts";
import { remote } from "#state/remote.ts";
import { requestAsAnyone } from "./entering.tsx";

/** What the server says of a link's code, to strangers too; or null if the link no longer works. */
export const checkedLink = <Type extends "link" | "invite.check" | "owner.link">(
  type: Type,
  code: string,
) =>
  remote(`${type}:${code}`, {
    fixed: true,
    read: () =>
      requestAsAnyone(type, { code }).catch((error) => {
        if (error instanceof RequestError && !error.isPassing) return null;
        throw error;
      }),
  });
