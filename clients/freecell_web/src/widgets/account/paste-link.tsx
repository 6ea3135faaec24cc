// An installed app has no address bar, and a phone opens links in its browser instead.

import { connection } from "#connection/connection.ts";
import { refusal } from "#connection/errors.ts";
import { navigate } from "#ui/address.ts";
import { Button, type ButtonStyle } from "#ui/button.tsx";
import { openDialog } from "#ui/dialog.tsx";
import { Field } from "#ui/fields.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { t } from "#words";

export const PasteLink = (style: ButtonStyle) => (
  <Button label={t`Paste a link`} onClick={askForLink} {...style} />
);

function askForLink() {
  openDialog(() => (
    <FormDialog
      title={t`Open a link`}
      confirm={t`Open`}
      onSubmit={({ link }) => navigate(pathOf(link))}
    >
      <Field label={t`Link`} help={t`A sign-in link, or one to a club, race or friend.`}>
        <input name="link" required autocomplete="off" inputMode="url" dir="ltr" />
      </Field>
    </FormDialog>
  ));
}

/** The page that a link to this site leads to. It may come with the rest of a message. */
export function pathOf(text: string) {
  const { origin } = location;
  const hosts = [origin, connection.welcome.peek()?.public_url].map((url) => parse(url)?.host);
  for (const word of text.split(/[\s<>"()]+/)) {
    const url = parse(word.replace(/[.,;!]+$/, "").replace(/^(?!https?:)/i, "http://"));
    if (url && hosts.includes(url.host)) return url.pathname.replace(/^\/+/, "/") + url.search;
  }
  throw refusal(t`That is not a link to this site. Its links begin with ${origin}.`);
}

const parse = (url?: string | null) => (url && URL.canParse(url) ? new URL(url) : null);
