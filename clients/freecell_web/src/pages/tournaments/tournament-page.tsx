import type { TournamentInfo } from "#messages";
import { useAwake } from "#state/races/awake.ts";
import { isEntrant, tournament } from "#state/tournaments/tournament.ts";
import { query } from "#ui/address.ts";
import { lazy } from "#ui/lazy.tsx";
import { Loaded } from "#ui/states.tsx";
import { Overview } from "./overview.tsx";
import { useOwnGame } from "./own-game.ts";
import { Playing } from "./playing.tsx";
import { comparedDeal } from "./results.tsx";
import "#widgets/races/race.css";
import "./tournament.css";

const Screen = lazy(async () => (await import("./screen.tsx")).TournamentScreen);
const Compared = lazy(async () => (await import("./compared.tsx")).Compared);

export default function TournamentPage({ tournament: id }: { tournament: string }) {
  return query("screen") === null ? <Followed key={id} id={id} /> : <Screen id={id} />;
}

/** Its overview, and one's own table whenever there are cards. */
function Followed({ id }: { id: string }) {
  const followed = tournament(id);
  const info = followed.value?.tournament;
  const own = useOwnGame(id, info);
  const compared = info && comparedDeal(info, query("compare"));
  // A phone that sleeps while the others finish would miss the next round.
  useAwake(!!info && awaitsCards(info));
  return (
    <Loaded of={followed} page>
      {({ tournament: info }) => {
        if (own.game) return <Playing key={own.game.id} info={info} own={own} game={own.game} />;
        if (compared) return <Compared info={info} deal={compared} />;
        return <Overview info={info} own={own} />;
      }}
    </Loaded>
  );
}

const awaitsCards = (info: TournamentInfo) =>
  info.format === "live" && info.state !== "finished" && isEntrant(info);
