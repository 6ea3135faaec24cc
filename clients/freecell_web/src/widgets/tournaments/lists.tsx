// Lists of tournaments, for the home page, the race page, a club and a profile.

import type { ComponentChildren } from "preact";
import { formatDate, formatNumber, ordinal } from "#i18n/format.ts";
import type { ListedTournament } from "#messages";
import { ownClubs } from "#state/clubs.ts";
import { me } from "#state/me.ts";
import { tournaments } from "#state/tournaments/lists.ts";
import * as words from "#state/tournaments/words.ts";
import { LinkButton } from "#ui/button.tsx";
import { classes } from "#ui/dom.ts";
import { Name } from "#ui/name.tsx";
import { Section } from "#ui/section.tsx";
import { Loaded } from "#ui/states.tsx";
import { Trans, t } from "#words";
import "./lists.css";

const MOST_CLUBS_ASKED = 5;

export function TournamentList({ tournaments }: { tournaments: ListedTournament[] }) {
  return (
    <ul class="list tournament-list">
      {tournaments.map((one) => (
        <li key={one.id}>
          <div>
            <a href={words.tournamentPath(one.id)}>
              <Name>{words.tournamentName(one)}</Name>
            </a>
            <small>
              <When {...one} />
            </small>
            <small>
              {words.tournamentTerms(one)} · {words.entrantCount(one.entrants)}
            </small>
          </div>
          <Badge {...one} />
        </li>
      ))}
    </ul>
  );
}

function When({ state, starts_ms, ends_ms, winner, held }: ListedTournament) {
  const time = words.localTime((state === "waiting" ? starts_ms : ends_ms) ?? 0);
  if (state === "waiting") return starts_ms ? t`Starts ${time}` : t`Waiting for its host`;
  if (state === "running") return ends_ms ? t`Open until ${time}` : t`Being played now`;
  const date = formatDate(ends_ms ?? 0);
  if (held) return `${date} · ${t`A result waits for a moderator`}`;
  if (!winner) return date;
  const name = <Name>{winner.name}</Name>;
  return winner.bot ? (
    <Trans>
      {date} · Won by {name} (bot)
    </Trans>
  ) : (
    <Trans>
      {date} · Won by {name}
    </Trans>
  );
}

function Badge({ state, entered, entrants, placing, winner }: ListedTournament) {
  if (!placing || !winner) {
    return entered && state !== "finished" && <span class="badge good">{t`Entered`}</span>;
  }
  const [place, count] = [ordinal(placing.rank), formatNumber(entrants)];
  return (
    entrants > 1 && (
      <span class={classes("badge", placing.rank === 1 && "good")}>{t`${place} of ${count}`}</span>
    )
  );
}

/** For the home page: the visitor's own and their clubs', while they last. */
export function OwnTournamentsPanel() {
  if (!me.value) return null;
  const clubs = ownClubs.value?.clubs.slice(0, MOST_CLUBS_ASKED) ?? [];
  const whose = [{ player: me.value.id }, ...clubs.map(({ id }) => ({ club: id }))];
  const all = whose.flatMap((one) => tournaments(one).value ?? []);
  const open = [...new Map(all.map((one) => [one.id, one])).values()].filter(
    ({ state }) => state !== "finished",
  );
  return (
    open.length > 0 && (
      <Section title={t`Your tournaments`} panel>
        <TournamentList tournaments={open} />
      </Section>
    )
  );
}

/** For `/race`: the visitor's own, and the public ones. */
export function TournamentsPanel() {
  const own = (me.value && tournaments({ player: me.value.id }).value) || [];
  const others = (listed: ListedTournament[]) =>
    listed.filter(({ id }) => !own.some((one) => one.id === id));
  return (
    <Panel create={<LinkButton label={t`New tournament`} href="/tournament" icon="trophy" />}>
      <Loaded of={tournaments({})}>{(all) => <Groups own={own} listed={others(all)} />}</Loaded>
    </Panel>
  );
}

/** `role` is the visitor's in the club, if they have one. */
export function ClubTournamentsPanel(props: {
  club: string;
  variant: string;
  role?: string | null;
}) {
  const { club, variant, role } = props;
  const path = `/tournament?${new URLSearchParams({ club, variant })}`;
  const create = role && (
    <div class="row">
      <LinkButton label={t`New tournament`} href={path} size="small" />
      {role === "organiser" && (
        <LinkButton label={t`Hold one weekly`} href={`${path}&weekly`} size="small" />
      )}
    </div>
  );
  return (
    <Panel create={create}>
      <Loaded of={tournaments({ club })}>{(listed) => <Groups listed={listed} />}</Loaded>
    </Panel>
  );
}

function Panel({ create, children }: { create: ComponentChildren; children: ComponentChildren }) {
  return (
    <section class="panel stack">
      <div class="row spread">
        <h2>{t`Tournaments`}</h2>
        {create}
      </div>
      {children}
    </section>
  );
}

function Groups({ own = [], listed }: { own?: ListedTournament[]; listed: ListedTournament[] }) {
  const that = (are: string) => listed.filter(({ state }) => state === are);
  const groups = [
    { title: t({ message: "Yours", context: "tournaments" }), found: own },
    { title: t`Running now`, found: that("running") },
    { title: t`Coming`, found: that("waiting") },
    { title: t`Lately finished`, found: that("finished") },
  ].filter(({ found }) => found.length);
  if (!groups.length) {
    return <p class="muted">{t`Several deals and one total, played live or over days.`}</p>;
  }
  return (
    <div class="columns">
      {groups.map(({ title, found }) => (
        <div key={title}>
          <h3 class="eyebrow">{title}</h3>
          <TournamentList tournaments={found} />
        </div>
      ))}
    </div>
  );
}
