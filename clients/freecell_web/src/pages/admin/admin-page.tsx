import { explain, isRefusal } from "#connection/errors.ts";
import { asked } from "#state/remote.ts";
import { query, setQuery } from "#ui/address.ts";
import { LinkButton } from "#ui/button.tsx";
import { Page } from "#ui/page.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { t } from "#words";
import { Health } from "./health.tsx";
import { People } from "./people.tsx";
import { Settings } from "./settings.tsx";
import { Use } from "./use.tsx";
import "./admin.css";

export default function AdminPage() {
  // An `account` event comes when a player stops being an owner.
  const settings = asked(
    "admin.settings",
    {},
    { changedBy: ["admin.change", "site", "account"], daily: true },
  );
  if (isRefusal(settings.error, "owner.owners_only")) return <Refused error={settings.error} />;
  return (
    <Loaded page of={settings}>
      {(shown) => (
        <Page title={t`Your server`} class="narrow">
          <h1>{t`Your server`}</h1>
          <Tabs
            label={t`Your server`}
            value={query("tab")}
            onChange={(tab) => setQuery({ tab })}
            tabs={[
              { value: "health", label: t`Health`, content: <Health /> },
              {
                value: "use",
                label: t({ message: "Use", context: "how much it is played" }),
                content: <Use />,
              },
              { value: "settings", label: t`Settings`, content: <Settings {...shown} /> },
              {
                value: "people",
                label: t`People`,
                content: <People isPrivate={shown.site.invite_only} />,
              },
            ]}
          />
        </Page>
      )}
    </Loaded>
  );
}

/** The visitor may be the owner, on a device that has not signed in. */
const Refused = ({ error }: { error: unknown }) => (
  <Page>
    <EmptyState icon="lock" heading="h1" title={t`This is private`} text={explain(error)}>
      <LinkButton label={t`Sign in`} href="/account" kind="primary" />
      <LinkButton label={t`Go to the home page`} href="/" />
    </EmptyState>
  </Page>
);
