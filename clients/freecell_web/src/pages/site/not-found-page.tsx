import { LinkButton } from "#ui/button.tsx";
import { Page } from "#ui/page.tsx";
import { EmptyState } from "#ui/states.tsx";
import { t } from "#words";

export default function NotFoundPage() {
  return (
    <Page title={t`No such page`}>
      <EmptyState
        heading="h1"
        icon="cards"
        title={t`This cell is free`}
        text={t`There is no page at this address. The link may be mistyped or cut short.`}
      >
        <LinkButton label={t`Play today’s deal`} href="/daily" kind="primary" />
        <LinkButton label={t`Go to the home page`} href="/" />
      </EmptyState>
    </Page>
  );
}
