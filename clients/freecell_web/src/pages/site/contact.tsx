import { Linked } from "#ui/linked.tsx";
import { Trans, t } from "#words";

export function Contact({ contact }: { contact: string | null }) {
  if (!contact) return <p>{t`Whoever runs this site has given no way to reach them.`}</p>;
  const address = <Linked text={contact} />;
  return (
    <p>
      <Trans>To reach whoever runs this site: {address}</Trans>
    </p>
  );
}
