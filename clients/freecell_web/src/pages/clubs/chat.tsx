// An organiser's panel for the posts to a club's chat.

import { connection } from "#connection/connection.ts";
import { formatAgo } from "#i18n/format.ts";
import { LANGUAGES, locale } from "#i18n/language.ts";
import { say } from "#i18n/text.ts";
import type { ClubInfo, Requests, WebhookInfo } from "#messages";
import { webhookOf } from "#state/clubs.ts";
import { site } from "#state/site.ts";
import { Button } from "#ui/button.tsx";
import { confirmDialog } from "#ui/dialog.tsx";
import { Field, Form, Select, Toggle } from "#ui/fields.tsx";
import { Section } from "#ui/section.tsx";
import { Loaded } from "#ui/states.tsx";
import { toast } from "#ui/toast.tsx";
import { t } from "#words";
import { configure } from "./parts.tsx";

type Choices = Requests["club.configure"];
type Post = NonNullable<Choices["posts"]>[number];

const SERVICES: Record<string, string> = { slack: "Slack", discord: "Discord", teams: "Teams" };

export const ChatPanel = ({ club }: { club: ClubInfo }) => (
  <Section title={t`The group’s chat`} panel>
    <Loaded of={webhookOf(club.id)}>
      {({ webhook }) =>
        webhook ? (
          <Connected club={club} webhook={webhook} />
        ) : (
          <>
            <p class="muted">{t`Results and champions go to a channel of yours, with the members’ names. You choose which posts, and their language.`}</p>
            <AddressForm club={club.id} />
          </>
        )
      }
    </Loaded>
  </Section>
);

function AddressForm({ club }: { club: string }) {
  const add = ({ url }: Record<string, string>) =>
    connection.request("club.set_webhook", { club, url, site: location.origin });
  return (
    <Form onSubmit={add}>
      <Field
        label={t`Webhook address`}
        button={<Button label={t`Add`} />}
        help={t`In Slack, make an app with an incoming webhook. In Discord, look under the channel’s Integrations, and in Teams under its Workflows. Nobody is shown the address again.`}
      >
        <input name="url" type="url" dir="ltr" required autocomplete="off" />
      </Field>
    </Form>
  );
}

function Connected({ club, webhook }: { club: ClubInfo; webhook: WebhookInfo }) {
  const test = async () => {
    const reply = await connection.request("club.test_webhook", { club: club.id });
    if (reply.webhook && !reply.webhook.problem) toast(t`The chat has taken the test post`);
  };
  const remove = async () => {
    const text = t`The posts stop, and the address is deleted.`;
    if (!(await confirmDialog({ title: t`Remove the webhook?`, text, confirm: t`Remove` }))) return;
    await connection.request("club.remove_webhook", { club: club.id });
  };
  return (
    <>
      <State {...webhook} />
      {webhook.stopped ? <AddressForm club={club.id} /> : <PostChoices club={club} />}
      <div class="row">
        {!webhook.stopped && <Button label={t`Send a test`} onClick={test} />}
        <Button label={t`Remove`} onClick={remove} />
      </div>
    </>
  );
}

function State({ service: key, problem_text, stopped, posted_ms }: WebhookInfo) {
  if (problem_text) {
    return (
      <p class="notice" role="alert">
        <strong>{stopped ? t`Posting has stopped.` : t`The latest post failed.`}</strong>{" "}
        {say(problem_text)}
      </p>
    );
  }
  const service = SERVICES[key];
  const when = posted_ms ? formatAgo(posted_ms, connection.now()) : "";
  return (
    <p>
      {service ? t`Posts go to ${service}.` : t`Posts go to your chat.`}{" "}
      {when ? t`The last post arrived ${when}.` : t`Nothing has been posted yet.`}
    </p>
  );
}

function PostChoices({ club }: { club: ClubInfo }) {
  const kinds: [Post, string][] = [
    ["day", t`Each day’s result`],
    ["week", t`Each week’s champion`],
    ["season", t`Each season’s champion`],
    ["podium", t`Each tournament’s podium`],
    ["morning", t`A morning post with today’s link, its grade and the standings`],
  ];
  const choose = (kind: Post, isOn: boolean) => {
    const others = club.posts.filter((one) => one !== kind) as Post[];
    configure(club, { posts: isOn ? [...others, kind] : others });
  };
  const hours = Array.from({ length: 24 }, (_, value) => ({
    value,
    label: new Date(Date.UTC(2000, 0, 1, value)).toLocaleTimeString(locale.value, {
      timeStyle: "short",
      timeZone: "UTC",
    }),
  }));
  const zone = site.value?.day_zone;
  return (
    <>
      {kinds.map(([kind, label]) => (
        <Toggle
          key={kind}
          label={label}
          checked={club.posts.includes(kind)}
          onChange={(isOn) => choose(kind, isOn)}
        />
      ))}
      {club.posts.includes("morning") && (
        <Field label={t`Time of the morning post`} help={zone && t`In the time zone ${zone}.`}>
          <Select
            options={hours}
            value={club.morning_hour}
            onChange={(morning_hour) => configure(club, { morning_hour })}
          />
        </Field>
      )}
      <Field label={t`Language of the posts`}>
        <Select
          options={Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }))}
          value={club.language}
          onChange={(language) => configure(club, { language: language as Choices["language"] })}
        />
      </Field>
    </>
  );
}
