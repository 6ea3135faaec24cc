// The classic 32,000 as a map: a tile for each thousand, a square for each hundred, and its deals.

import { formatNumber, parseWhole } from "#i18n/format.ts";
import type { Journey } from "#messages";
import { dealPath, dealTitle } from "#state/games/titles.ts";
import { journey } from "#state/profile.ts";
import { variantOf, variantOptions } from "#state/variants.ts";
import { query, setQuery } from "#ui/address.ts";
import { LinkButton } from "#ui/button.tsx";
import { Select } from "#ui/fields.tsx";
import { Page } from "#ui/page.tsx";
import { Loaded } from "#ui/states.tsx";
import { Arrow } from "#widgets/boards/stepper.tsx";
import { PlayerLink } from "#widgets/player-link.tsx";
import { t } from "#words";
import { Figure } from "./figures.tsx";
import "./profile.css";
import "./journey.css";

const DEALS = 32_000;
const [HUNDRED, THOUSAND] = [100, 1000];
const UNTRIED = ".".repeat(HUNDRED);

interface Props {
  variant: string;
  way: Journey;
}

export default function JourneyPage() {
  const [variant, name] = [variantOf(query("variant")).key, query("player") ?? undefined];
  const onChange = (variant: string) => setQuery({ variant, from: null });
  return (
    <Page title={t`The classic 32,000`}>
      <div class="row spread">
        <h1>{t`The classic 32,000`}</h1>
        {name && <PlayerLink player={{ name }} />}
        <Select
          class="journey-game"
          aria-label={t`Game`}
          options={variantOptions()}
          value={variant}
          onChange={onChange}
        />
      </div>
      <Loaded of={journey(variant, name)}>
        {(way) => (
          <>
            <div class="felt journey-head">
              <dl class="profile-figures numeric">
                <Figure
                  label={t({ message: "Won", context: "count" })}
                  value={formatNumber(way.won)}
                />
                <Figure label={t`Won with help`} value={formatNumber(way.helped)} />
                <Figure label={t`Tried`} value={formatNumber(way.tried)} />
              </dl>
              {way.next && !name && (
                <LinkButton href={dealPath(variant, way.next)} kind="gold" icon="play">
                  {t`Play deal ${{ deal: `${way.next}` }}`}
                </LinkButton>
              )}
            </div>
            <div class="columns">
              <Hundred variant={variant} way={way} />
              <Overview variant={variant} way={way} />
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

const marksFrom = (way: Journey, first: number) =>
  way.stretches.find((one) => one.first === first)?.marks ?? UNTRIED;

/** The first deal of the hundred that is open: the one in the address, or with the next deal. */
function firstShown(way: Journey) {
  const deal = Math.min(parseWhole(query("from") ?? "") || way.next || 1, DEALS);
  return deal - ((deal - 1) % HUNDRED);
}

function range(start: number, count: number) {
  const [first, last] = [start, start + count - 1].map((deal) => formatNumber(deal));
  return t`Deals ${first}–${last}`;
}

function Hundred({ variant, way }: Props) {
  const first = firstShown(way);
  const names: Record<string, string> = { w: t`Won`, h: t`Won with help`, t: t`Tried` };
  const turn = (by: number) => () => setQuery({ from: first + by });
  return (
    <section class="panel stack">
      <div class="board-stepper">
        <Arrow
          label={t`Previous hundred`}
          icon="back"
          onClick={turn(-HUNDRED)}
          disabled={first === 1}
        />
        <h2>{range(first, HUNDRED)}</h2>
        <Arrow
          label={t`Next hundred`}
          icon="forward"
          onClick={turn(HUNDRED)}
          disabled={first > DEALS - HUNDRED}
        />
      </div>
      <div class="journey-deals numeric">
        {[...marksFrom(way, first)].map((mark, index) => {
          const deal = first + index;
          const label = [dealTitle(deal), names[mark]].filter(Boolean).join(": ");
          return (
            <a
              key={deal}
              href={dealPath(variant, deal)}
              data-mark={mark}
              aria-label={label}
              title={label}
            >
              {((deal - 1) % THOUSAND) + 1}
            </a>
          );
        })}
      </div>
      <p class="row journey-key">
        {Object.entries(names).map(([mark, name]) => (
          <small>
            <i data-mark={mark} /> {name}
          </small>
        ))}
      </p>
    </section>
  );
}

function Overview({ way }: Props) {
  const shown = firstShown(way);
  const thousand = (_: unknown, index: number) => {
    const first = index * THOUSAND + 1;
    const hundreds = Array.from({ length: 10 }, (_, at) => first + at * HUNDRED);
    const counts = hundreds.map((from) => marksFrom(way, from).replace(/[.t]/g, "").length);
    const won = counts.reduce((sum, count) => sum + count);
    const begun = hundreds.find((from) => marksFrom(way, from) !== UNTRIED);
    return (
      <button
        type="button"
        aria-label={t`${{ deals: range(first, THOUSAND) }}: ${won} won`}
        aria-current={shown >= first && shown < first + THOUSAND}
        onClick={() => setQuery({ from: begun ?? first })}
      >
        <small>{formatNumber(first)}</small>
        <span class="journey-hundreds">
          {counts.map((count) => (
            <i style={{ "--won": `${count && 30 + 0.7 * count}%` }} />
          ))}
        </span>
      </button>
    );
  };
  return (
    <section class="panel stack">
      <h2>{t`The whole way`}</h2>
      <div class="journey-thousands numeric">
        {Array.from({ length: DEALS / THOUSAND }, thousand)}
      </div>
    </section>
  );
}
