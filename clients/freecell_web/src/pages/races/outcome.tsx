// The visitor's result in a race, and the way to the next one.

import { connection } from "#connection/connection.ts";
import { formatNumber, ordinal } from "#i18n/format.ts";
import type { RaceInfo, RacerInfo, Rivalry } from "#messages";
import { hasCards } from "#state/races/order.ts";
import { ownRacer, rivals } from "#state/races/race.ts";
import { raceNowPath, signed, timedOutInWords } from "#state/races/words.ts";
import { asked } from "#state/remote.ts";
import { navigate } from "#ui/address.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Name } from "#ui/name.tsx";
import { nextRival } from "#widgets/races/rival-ladder.tsx";
import { plural, Trans, t } from "#words";

const MOST_OPPONENTS = 5;

export function Outcome({ info }: { info: RaceInfo }) {
  const me = ownRacer(info);
  return (
    <p class="race-outcome" role="status">
      {me && sentences(info, me).filter(Boolean).join("\n")}
    </p>
  );
}

function sentences(info: RaceInfo, me: RacerInfo) {
  const racing = info.racers.filter((one) => one !== me && one.status === "playing").length;
  const field = info.racers.filter((one) => hasCards(one) || one.place).length;
  const missed = me.seen_daily
    ? t`You had already seen this daily, so you got no cards.`
    : t`You were away at the start, so you got no cards.`;
  return [
    !me.game && missed,
    me.timed_out && timedOutInWords(info),
    me.place && t`You came ${{ place: ordinal(me.place) }} of ${field}.`,
    racing &&
      plural(racing, { one: "# racer is still playing.", other: "# racers are still playing." }),
    info.rated && ratingInWords(info, me),
  ];
}

function ratingInWords({ state }: RaceInfo, { rating, rating_change }: RacerInfo) {
  if (state !== "finished") return t`Ratings change once both games are over.`;
  if (rating_change === null) return t`This race did not change your rating.`;
  const [after, change] = [`${(rating ?? 0) + rating_change}`, signed(rating_change)];
  return t`Your rating is ${after} (${change}).`;
}

/** The visitor's record against the others, once the race counts in it. */
export function HeadToHead({ info }: { info: RaceInfo }) {
  if (info.state !== "finished" || !ownRacer(info)) return null;
  const met = ({ ahead, behind, level }: Rivalry) => ahead + behind + level;
  const people = asked("race.head_to_head", { race: info.id }).value?.rivals ?? [];
  const bots = info.racers.flatMap(({ strength }) => {
    const rival = strength && rivals(info.variant).value?.rivals[strength - 1];
    return rival ? [{ ...rival, level: 0 }] : [];
  });
  const closest = [...people.toSorted((one, other) => met(other) - met(one)), ...bots].filter(met);
  if (!closest.length) return null;
  return (
    <div class="race-rivals numeric">
      <p class="eyebrow">{t`Head to head`}</p>
      <ul>
        {closest.slice(0, MOST_OPPONENTS).map(({ player, name, ahead, behind, level }) => {
          const tally = `${formatNumber(ahead)}–${formatNumber(behind)}`;
          return (
            <li key={player}>
              <Trans>
                You <strong>{tally}</strong> <Name>{name}</Name>
              </Trans>
              {level > 0 && <small> {plural(level, { one: "(# tie)", other: "(# ties)" })}</small>}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** For a racer whose game is over; a watcher can follow to the next race. */
export function NextRace({ info }: { info: RaceInfo }) {
  const { id, rated, variant, tournament, rematch, rematch_begun } = info;
  if (tournament) {
    return <LinkButton label={t`The tournament`} href={`/tournament/${tournament}`} kind="gold" />;
  }
  const watch = rematch && (
    <LinkButton label={t`Watch the rematch`} href={`/race/${rematch}`} kind="gold" />
  );
  if (!ownRacer(info)) return watch;
  if (info.instant) return info.state === "finished" && <RaceAgain info={info} />;

  async function join() {
    const { race } = await connection.request("race.rematch", { race: id }, { retry: true });
    navigate(`/race/${race.id}`);
  }
  const labels = rated
    ? [t`Rematch, unrated`, t`Join the rematch, unrated`]
    : [t`Rematch`, t`Join the rematch`];
  const kind = info.state === "finished" ? "gold" : undefined;
  return (
    <div class="row">
      {rated && (
        <LinkButton label={t`New opponent`} href={`/race?variant=${variant}&find`} kind={kind} />
      )}
      {rematch_begun ? (
        watch
      ) : (
        <Button
          label={labels[rematch ? 1 : 0]}
          onClick={join}
          kind={rated ? undefined : kind}
          icon="restart"
        />
      )}
    </div>
  );
}

function RaceAgain({ info: { variant } }: { info: RaceInfo }) {
  const next = nextRival(rivals(variant).value?.rivals ?? []);
  return (
    <div class="row">
      <LinkButton label={t`Race again`} href={raceNowPath(variant)} kind="gold" icon="flag" />
      {next && (
        <LinkButton
          label={t`Race ${{ name: next.name }}`}
          href={raceNowPath(variant, next.strength)}
          icon="bot"
        />
      )}
    </div>
  );
}
