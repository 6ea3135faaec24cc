// What a page or a panel shows in place of its content.

import type { ComponentChildren } from "preact";
import { connection } from "#connection/connection.ts";
import { explain, RequestError } from "#connection/errors.ts";
import { t } from "#words";
import { Button, LinkButton } from "./button.tsx";
import { Icon, type IconName } from "./icon.tsx";
import { Page } from "./page.tsx";

/** It is "h1" when the state is the whole page. */
type Heading = "h1" | "h2" | "p";

export function Loading() {
  const isOffline = connection.status.value === "offline";
  return (
    <div class="loading" role="status" aria-label={t`Loading`}>
      {isOffline && t`This needs the server, and will appear when it is back.`}
    </div>
  );
}

interface EmptyProps {
  icon: IconName;
  title: ComponentChildren;
  text?: ComponentChildren;
  heading?: Heading;
  /** Buttons. */
  children?: ComponentChildren;
}

export function EmptyState({ icon, title, text, heading: Title = "p", children }: EmptyProps) {
  return (
    <div class="state">
      <span class="state-card">
        <Icon name={icon} />
      </span>
      <Title class="state-title">{title}</Title>
      {text && <p class="muted">{text}</p>}
      {children && <div class="row">{children}</div>}
    </div>
  );
}

interface ErrorProps {
  error: unknown;
  retry?: () => unknown;
  heading?: Heading;
}

export function ErrorState({ error, retry, heading }: ErrorProps) {
  const lastingRefusals: Record<string, { title: string; icon: IconName }> = {
    not_found: { title: t`Nothing here`, icon: "cards" },
    bad_request: { title: t`That does not look right`, icon: "help" },
    forbidden: { title: t`This is private`, icon: "lock" },
  };
  const lasting = error instanceof RequestError ? lastingRefusals[error.code] : undefined;
  const { title, icon } = lasting ?? { title: t`Something went wrong`, icon: "alert" };
  return (
    <EmptyState icon={icon} title={title} text={explain(error)} heading={heading}>
      {!lasting && retry && <Button label={t`Try again`} onClick={retry} kind="primary" />}
      {heading === "h1" && <LinkButton label={t`Go to the home page`} href="/" />}
    </EmptyState>
  );
}

interface LoadedProps<T> {
  of: { value: T | undefined; error: unknown; refresh(): unknown };
  /** It is the whole page, and its children give the `Page`. */
  page?: boolean;
  children: (value: T) => ComponentChildren;
}

/** A remote fact: a loading state, then its view, or its failure with a way to try again. */
export function Loaded<T>({ of, page, children }: LoadedProps<T>) {
  const { value, error } = of;
  if (value !== undefined) return <>{children(value)}</>;
  const state = error ? (
    <ErrorState error={error} retry={of.refresh} heading={page ? "h1" : "p"} />
  ) : (
    <Loading />
  );
  return page ? <Page>{state}</Page> : state;
}
