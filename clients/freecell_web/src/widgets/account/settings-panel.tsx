import type { ComponentChildren } from "preact";
import { Section } from "#ui/section.tsx";
import "./account.css";

interface Props {
  title: ComponentChildren;
  children?: ComponentChildren;
}

/** Its children are `Setting`s. */
export const SettingsPanel = ({ title, children }: Props) => (
  <Section title={title} panel class="account-settings">
    <ul class="list">{children}</ul>
  </Section>
);

/** Its children are its buttons. */
export const Setting = ({ title, text, children }: Props & { text?: ComponentChildren }) => (
  <li>
    <div>
      <strong>{title}</strong>
      {text && <p class="muted">{text}</p>}
    </div>
    {children && <div class="row">{children}</div>}
  </li>
);
