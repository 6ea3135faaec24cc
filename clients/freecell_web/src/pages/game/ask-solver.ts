import { isRefusal } from "#connection/errors.ts";
import { confirmDialog } from "#ui/dialog.tsx";
import { t } from "#words";

/** Ask the solver for help. Null if it would cost a ranking, and the player thinks better of it. */
export async function askSolver<Answer>(send: (unrank: boolean) => Promise<Answer>) {
  try {
    return await send(false);
  } catch (error) {
    if (!isRefusal(error, "confirm")) throw error;
    const agreed = await confirmDialog({
      title: t`Review it now?`,
      text: t`You have an unfinished game on this deal. After a review it no longer counts for the leaderboard.`,
      confirm: t`Show the review`,
      cancel: t`Keep it ranked`,
    });
    return agreed ? send(true) : null;
  }
}
