// Calling friends and clubmates to a race that is waiting, whatever its game and terms.

import { type Signal, useSignal } from "@preact/signals";
import { connection } from "#connection/connection.ts";
import type { RaceInfo } from "#messages";
import { clubmates, friends } from "#state/friends.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { t } from "#words";
import { about } from "./actions.tsx";
import { PeopleList, PersonRow } from "./rows.tsx";

export function CallFriendsButton({ race }: { race: RaceInfo }) {
  const isOpen = useSignal(false);
  /** Those who were challenged from here, and have not declined. */
  const called = useSignal<string[]>([]);
  useLifetime((signal) => {
    const forget = (id: string) => (called.value = called.peek().filter((one) => one !== id));
    connection.on("challenge.declined", ({ player }) => forget(player.id), signal);
  });
  return (
    <>
      <Button label={t`Challenge friends`} icon="friends" onClick={() => (isOpen.value = true)} />
      {isOpen.value && (
        <Dialog title={t`Challenge friends`} onClose={() => (isOpen.value = false)}>
          <Loaded of={clubmates()}>{() => <Online race={race} called={called} />}</Loaded>
        </Dialog>
      )}
    </>
  );
}

function Online({ race, called }: { race: RaceInfo; called: Signal<string[]> }) {
  const online = [
    ...(friends.value?.friends.filter((friend) => friend.online) ?? []),
    ...(clubmates().value?.clubmates.map((one) => ({ ...one, id: one.player })) ?? []),
  ];
  const free = new Map(online.map((one) => [one.id, one]));
  for (const { player } of race.racers) free.delete(player);
  if (!free.size) {
    const text = t`Anyone can join by the race’s link.`;
    return (
      <EmptyState icon="friends" title={t`No other friend or clubmate is online`} text={text} />
    );
  }
  const call = async (player: string) => {
    await connection.request("challenge", { player, race: race.id });
    called.value = [...called.peek(), player];
  };
  return (
    <PeopleList>
      {[...free.values()].map((one) => (
        <PersonRow key={one.id} player={one} note={one.playing ? t`In a game` : t`Online`}>
          {called.value.includes(one.id) ? (
            <span class="badge good" role="status">{t`Challenged`}</span>
          ) : (
            <Button
              {...about(t`Challenge`, one)}
              size="small"
              icon="flag"
              act={`challenge:${one.id}`}
              onClick={() => call(one.id)}
            />
          )}
        </PersonRow>
      ))}
    </PeopleList>
  );
}
