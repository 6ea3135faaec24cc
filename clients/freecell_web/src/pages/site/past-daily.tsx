// The daily of an earlier day, as practice.

import { connection } from "#connection/connection.ts";
import { isOutOfReach } from "#connection/reach.ts";
import { formatDay } from "#i18n/format.ts";
import type { Daily } from "#messages";
import { calendar } from "#state/boards.ts";
import { daily } from "#state/daily.ts";
import { openGames } from "#state/games/open-games.ts";
import { variantName, withVariant } from "#state/variants.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Page } from "#ui/page.tsx";
import { Loaded } from "#ui/states.tsx";
import { NeedsServer } from "#widgets/needs-server.tsx";
import { Play } from "#widgets/play/play.tsx";
import { t } from "#words";
import { chooseDay } from "./choose-day.ts";
import { LayoutPicture } from "./layout-picture.tsx";
import { Leaders } from "./leaders.tsx";
import { type DailyProps, TodaysDaily } from "./todays-daily.tsx";

export function PastDaily({ day, ...props }: DailyProps & { day: string }) {
  const { variant, earlier } = props;
  const fact = daily(variant.key, day);
  if (earlier?.day === day && !earlier.ranked) return <Play game={earlier} />;
  if (!fact.value && isOutOfReach.value) {
    return (
      <Page>
        <NeedsServer text={t`An earlier daily needs the server, and opens when it is back.`} />
      </Page>
    );
  }
  const view = (daily: Daily) => {
    if (connection.now() < daily.ends_ms) return <TodaysDaily {...props} />;
    return earlier?.day === day ? <Play game={earlier} /> : <Offer {...props} daily={daily} />;
  };
  return (
    <Loaded page of={fact}>
      {view}
    </Loaded>
  );
}

function Offer({ variant, start, daily }: DailyProps & { daily: Daily }) {
  const { day } = daily;
  const title = t`${{ game: variantName(variant.key) }} of ${{ day: formatDay(day) }}`;
  const unfinished = openGames.value.find(
    (game) => game.day === day && game.variant === variant.key,
  );
  const hadDeal = daily.deal !== null || connection.now() < daily.closes_ms;
  const style = { kind: "gold", size: "large", icon: "play" } as const;
  return (
    <Page title={title}>
      <section class="felt daily-start">
        <div class="stack">
          <p class="eyebrow">{t`An earlier daily`}</p>
          <h1>{title}</h1>
          <p>{hadDeal ? explanation(daily) : t`That day had no deal.`}</p>
          {hadDeal && (
            <div class="row">
              {unfinished ? (
                <LinkButton label={t`Continue`} href={`/game/${unfinished.id}`} {...style} />
              ) : (
                <Button label={t`Start`} onClick={() => start(day)} {...style} />
              )}
            </div>
          )}
          <div class="row">
            <Button
              label={t`Another day`}
              onClick={() => chooseDay(variant.key, day)}
              icon="calendar"
            />
            <LinkButton label={t`Today’s deal`} href={withVariant("/daily", variant.key)} />
          </div>
        </div>
        <LayoutPicture variant={variant} />
      </section>
      {hadDeal && <Leaders variant={variant.key} day={day} />}
    </Page>
  );
}

function explanation({ attempt, variant, day }: Daily) {
  if (attempt === "playing")
    return t`Your ranked attempt is still open, until an hour after midnight.`;
  const entry = calendar(variant, day).value?.days.find((one) => one.day === day);
  const past = entry?.won ? t`You won it on the day.` : entry?.won_late && t`You won it late.`;
  return `${past || ""} ${t`Play it unranked, and see the place that your time would have taken.`}`;
}
