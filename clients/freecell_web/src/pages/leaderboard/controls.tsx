// Choosing a board's day or deal, and whom it ranks.

import { parseWhole } from "#i18n/format.ts";
import { MAX_DEAL } from "#rules/variants.ts";
import type { BoardChoice } from "#state/boards.ts";
import { ownClubs } from "#state/clubs.ts";
import { asked, today } from "#state/remote.ts";
import { variantOf } from "#state/variants.ts";
import { Button } from "#ui/button.tsx";
import { Segmented, Select } from "#ui/fields.tsx";
import { openCalendar } from "#widgets/boards/calendar.tsx";
import { Stepper } from "#widgets/boards/stepper.tsx";
import { plural, t } from "#words";
import { audiences, choose, kinds } from "./choice.ts";

interface Props {
  choice: BoardChoice;
}

export function Subject({ choice }: Props) {
  const { period, heading } = kinds()[choice.board];
  if (choice.board === "deal") return <DealPicker choice={choice} />;
  if (choice.board === "gauntlet") {
    const runs = [
      { value: false, label: t`Longest` },
      { value: true, label: t`Still alive` },
    ];
    const label = t({ message: "Runs", context: "gauntlet" });
    return (
      <Segmented
        label={label}
        options={runs}
        value={choice.alive}
        onChange={(alive) => choose({ alive })}
      />
    );
  }
  if (!period) return <h2>{heading}</h2>;
  const present = today.value?.day;
  if (!present) return null;
  const day = choice.day || present;
  const goTo = (to: string) => choose({ day: to === present ? "" : to });
  const browse = () => openCalendar(choice.variant, day, goTo);
  return (
    <>
      <Stepper period={period} day={day} today={present} onChange={goTo} />
      {choice.board === "daily" && (
        <Button label={t`Calendar`} onClick={browse} icon="calendar" iconOnly />
      )}
    </>
  );
}

function DealPicker({ choice: { variant, deal, cells } }: Props) {
  const rules = variantOf(variant);
  const counts = [4, 3, 2, 1, 0].map((count) => ({
    value: count,
    label: plural(count, { one: "# cell", other: "# cells" }),
  }));
  const show = (event: Event) => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget as HTMLFormElement).get("deal");
    choose({ deal: parseWhole(`${typed}`) ?? 0 });
  };
  return (
    <>
      <form onSubmit={show}>
        <h2>{t`Deal`}</h2>
        <input
          name="deal"
          type="number"
          min={1}
          max={MAX_DEAL}
          required
          defaultValue={deal}
          aria-label={t`Deal number`}
        />
        <Button label={t`Show`} />
      </form>
      {rules.fewer_cells && (
        <Select
          aria-label={t`Cells`}
          options={counts}
          value={cells ?? rules.cells}
          onChange={(cells) => choose({ cells })}
        />
      )}
    </>
  );
}

export function Filters({ choice }: Props) {
  const orders = [
    { value: "time", label: t`Time` },
    { value: "moves", label: t`Moves` },
  ];
  return (
    <div class="row board-filters">
      <Players choice={choice} />
      {kinds()[choice.board].timed && (
        <Segmented
          label={t`Rank by`}
          options={orders}
          value={choice.by}
          onChange={(by) => choose({ by })}
        />
      )}
    </div>
  );
}

/** Everyone, friends, bots, or one club. */
function Players({ choice: { board, who, club } }: Props) {
  const names: Record<string, string> = {
    everyone: t`Everyone`,
    friends: t`Friends`,
    bots: t`Bots`,
  };
  const groups = audiences(board).map((value) => ({ value, label: names[value] }));
  const clubs = (ownClubs.value?.clubs ?? []).map(({ id, name }) => ({ value: id, label: name }));
  if (club && !clubs.some(({ value }) => value === club)) {
    const other = asked("club", { club });
    clubs.push({
      value: club,
      label: other.value?.club.name ?? (other.error ? t`A closed club` : ""),
    });
  }
  const onChange = (value: string) =>
    choose(value in names ? { who: value, club: "" } : { who: "everyone", club: value });
  return clubs.length ? (
    <Select
      aria-label={t`Players`}
      options={[...groups, ...clubs]}
      value={club || who}
      onChange={onChange}
    />
  ) : (
    <Segmented label={t`Players`} options={groups} value={who} onChange={onChange} />
  );
}
