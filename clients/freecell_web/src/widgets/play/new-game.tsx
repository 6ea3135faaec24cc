import { forgetDeal } from "#state/games/deals.ts";
import type { Session } from "#state/games/session.ts";
import { dealPath } from "#state/games/titles.ts";
import { navigate } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { Dialog, openDialog, useCloseDialog } from "#ui/dialog.tsx";
import { DealForm } from "#widgets/deal-form.tsx";
import { GameSelector, useSelection } from "#widgets/game-selector.tsx";
import { t } from "#words";

/** Ends the present game, if the player agrees. */
type GiveUp = () => Promise<boolean>;

export function openNewGame(session: Session, giveUp: GiveUp) {
  openDialog(() => <NewGame session={session} giveUp={giveUp} />);
}

function NewGame({ session, giveUp }: { session: Session; giveUp: GiveUp }) {
  const { variant, cells } = session.game;
  const selection = useSelection({ variant, cells });
  const close = useCloseDialog();

  async function start(deal?: number) {
    close();
    if (!(await giveUp())) return;
    forgetDeal(session.game);
    navigate(dealPath(selection.value.variant, deal, selection.value));
  }

  function stop() {
    close();
    giveUp();
  }

  return (
    <Dialog title={t`New game`}>
      <GameSelector selection={selection} />
      <Button
        label={t`New random deal`}
        onClick={() => void start()}
        kind="primary"
        icon="shuffle"
        autofocus
      />
      <DealForm label={t`Play deal number`} onDeal={start} />
      <div class="row spread">
        <a href="/play">{t`Famous deals`}</a>
        {session.live && (
          <Button
            label={t`Give up this game`}
            onClick={stop}
            kind="quiet"
            size="small"
            icon="flag"
          />
        )}
      </div>
    </Dialog>
  );
}
