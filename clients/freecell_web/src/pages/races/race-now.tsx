import { useState } from "preact/hooks";
import { connection, requestKey } from "#connection/connection.ts";
import { useAwaited } from "#state/awaited.ts";
import { variantOf } from "#state/variants.ts";
import { navigate, query } from "#ui/address.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Page } from "#ui/page.tsx";
import { Loaded } from "#ui/states.tsx";
import { t } from "#words";

/** Goes straight to a countdown, unless a person is looking for a match. */
export function RaceNow() {
  const variant = variantOf(query("variant")).key;
  const strength = Number(query("now")) || null;
  const [key] = useState(requestKey);

  async function begin(signal?: AbortSignal) {
    const fields = { variant, strength, key };
    const { race } = await connection.request("race.now", fields, { signal, retry: true });
    navigate(`/race/${race.id}`, { replace: true });
  }

  const offer = useAwaited(async (signal) => {
    const options = { signal, retry: true };
    const ask = () => connection.request("match.seekers", { variant }, options);
    return (!strength && (await ask()).waiting) || begin(signal);
  });
  return (
    <Loaded of={offer} page>
      {() => (
        <Page title={t`Race now`} class="narrow">
          <section class="felt race-stage stack">
            <h1>{t`Someone is looking for a race`}</h1>
            <p>{t`A quick match is against a person, and is rated.`}</p>
            <div class="row">
              <LinkButton
                label={t`Race them`}
                href={`/race?variant=${variant}&find`}
                kind="gold"
                size="large"
                icon="flag"
              />
              <Button label={t`Race rivals instead`} onClick={() => begin()} />
            </div>
          </section>
        </Page>
      )}
    </Loaded>
  );
}
