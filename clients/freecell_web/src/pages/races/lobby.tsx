import { useRef } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { formatDay, formatList, isolate } from "#i18n/format.ts";
import type { RaceInfo } from "#messages";
import { isMe } from "#state/me.ts";
import { isLastOneIn, isOut } from "#state/races/order.ts";
import { change, ownRacer } from "#state/races/race.ts";
import { msUntil, useTicks } from "#state/races/ticking.ts";
import { audienceInWords, racerCount, raceTerms, raceTitle } from "#state/races/words.ts";
import { publicUrl } from "#state/site.ts";
import { navigate } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { Dialog, openDialog } from "#ui/dialog.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { Name } from "#ui/name.tsx";
import { Page, useTitle } from "#ui/page.tsx";
import { toastError } from "#ui/toast.tsx";
import { ChangeName } from "#widgets/account/change-name.tsx";
import { LinkBox } from "#widgets/account/link-box.tsx";
import { CallFriendsButton } from "#widgets/friends/calling.tsx";
import { OwnName } from "#widgets/player-link.tsx";
import { BotAdder, Countdown } from "#widgets/races/parts.tsx";
import type { Chatter } from "#widgets/reactions.tsx";
import { shareText } from "#widgets/share.ts";
import { Trans, t } from "#words";
import { AudienceChoice } from "./new-race.tsx";
import { Chat } from "./overview.tsx";
import { Roster } from "./roster.tsx";

const LARGE = { kind: "gold", size: "large", icon: "flag" } as const;

export function Lobby({ info, chatter }: { info: RaceInfo; chatter: Chatter }) {
  const { id, rated, source, instant, racers, day } = info;
  const arranges = isMe(info.host) && info.state === "waiting";
  return (
    <Page>
      <Title info={info} />
      <div class="race-lobby">
        <section class="felt race-stage stack">
          <p class="eyebrow">{raceTerms(info)}</p>
          <h1>{raceTitle(info)}</h1>
          <Countdown class="race-countdown" startsMs={info.starts_ms} />
          <div class="stack">
            <NextStep info={info} />
          </div>
          {info.new_day && day && (
            <p class="race-notice" role="status">
              {t`Midnight has passed. This race is now on the daily of ${{ day: formatDay(day) }}.`}
            </p>
          )}
          {source === "daily" && <p class="muted">{t`This is each racer’s one ranked attempt.`}</p>}
          {!rated && !instant && <Invitation id={id} />}
        </section>
        <section class="panel stack">
          <h2>{racerCount(racers.length)}</h2>
          <Roster info={info} arranges={arranges} />
          {arranges && source !== "daily" && (
            <BotAdder
              add={(rival) => change(id, "race.add_bot", rival)}
              taken={racers.map(({ player }) => player)}
            />
          )}
          {arranges ? (
            <AudienceChoice
              value={info.audience}
              onChange={(audience) => change(id, "race.show_cards", { audience }).catch(toastError)}
            />
          ) : (
            <small>{audienceInWords(info.audience)}</small>
          )}
          <Chat id={id} chatter={chatter} />
        </section>
      </div>
    </Page>
  );
}

/** The tab's title counts down too, for a player who is in another tab. */
function Title({ info }: { info: RaceInfo }) {
  useTicks(250);
  const seconds = info.starts_ms && msUntil(info.starts_ms) / 1000;
  useTitle(seconds ? t`Starting in ${seconds}` : raceTitle(info));
  return null;
}

/** What has settled the visitor's part in the race before its start, if anything has. */
function ending(info: RaceInfo) {
  const me = ownRacer(info);
  if (info.removed.some(({ player }) => isMe(player))) {
    return t`The host has removed you from this race. You can still watch it.`;
  }
  if (me && isOut(me)) return t`You have left this race.`;
  return info.rated && isLastOneIn(info, me) ? t`Your opponent has left. The race is yours.` : "";
}

function NextStep({ info }: { info: RaceInfo }) {
  const { id, racers, state, instant } = info;
  const [isIn, hosts, settled] = [Boolean(ownRacer(info)), isMe(info.host), ending(info)];
  if (settled) return <p role="status">{settled}</p>;
  if (state === "countdown") {
    return <p>{isIn ? t`Keep this page in view to get your cards.` : t`Here they go.`}</p>;
  }
  const changeName = <ChangeName kind="quiet" />;
  if (!isIn && !instant) {
    return (
      <>
        <p>
          <Trans>
            Joining as <OwnName />
          </Trans>
        </p>
        <div class="row">
          <Button label={t`Join the race`} onClick={() => change(id, "race.join")} {...LARGE} />
          {changeName}
        </div>
      </>
    );
  }
  async function leave() {
    await connection.request("race.leave", { race: id }, { retry: true });
    navigate("/race");
  }
  return (
    <>
      <p role="status">
        <Waiting info={info} />
      </p>
      {isIn && (
        <div class="row">
          {hosts && (
            <Button
              label={t`Start the race`}
              onClick={() => change(id, "race.start")}
              disabled={racers.length < 2}
              {...LARGE}
            />
          )}
          {!instant && <CallFriendsButton race={info} />}
          {changeName}
          <Button label={t`Leave`} onClick={leave} kind="quiet" />
        </div>
      )}
    </>
  );
}

function Waiting({ info: { racers, awaited, host } }: { info: RaceInfo }) {
  const listed = (some: { name: string }[]) => formatList(some.map(({ name }) => isolate(name)));
  const away = racers.filter(({ connected }) => !connected);
  if (awaited.length) return t`Waiting for ${{ names: listed(awaited) }} to join.`;
  if (!isMe(host)) {
    const name = racers.find(({ player }) => player === host)?.name ?? "";
    return (
      <Trans>
        Waiting for <Name>{name}</Name> to start.
      </Trans>
    );
  }
  if (away.length) return t`Waiting for ${{ names: listed(away) }} to come back.`;
  return racers.length < 2 ? t`Waiting for someone to race.` : t`Start when everyone is ready.`;
}

function Invitation({ id }: { id: string }) {
  const link = publicUrl(`/race/${id}`);
  const shown = useRef<AbortSignal>(undefined);
  useLifetime((signal) => (shown.current = signal));
  const dialog = () => (
    <Dialog title={t`Scan to join`}>
      <LinkBox url={link} />
    </Dialog>
  );
  return (
    <div class="race-link">
      <input
        value={link}
        dir="ltr"
        readOnly
        aria-label={t`Link to this race`}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button label={t`Invite`} onClick={() => shareText(link)} icon="share" />
      <Button
        label={t`Show a QR code`}
        onClick={() => void openDialog(dialog, shown.current)}
        icon="qr"
        iconOnly
      />
    </div>
  );
}
