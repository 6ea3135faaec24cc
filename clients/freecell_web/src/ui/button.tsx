import type { AnchorHTMLAttributes, ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useAction } from "./action.ts";
import { classes } from "./dom.ts";
import { Icon, type IconName } from "./icon.tsx";
import { toastError } from "./toast.tsx";

export interface ButtonStyle {
  /** Gold is for use on felt. */
  kind?: "primary" | "gold" | "quiet" | "danger";
  size?: "small" | "large";
  icon?: IconName;
  /** Shows `label` only as a tooltip. */
  iconOnly?: boolean;
  /** The button's words, unless its children are. */
  label?: string;
  class?: string;
  children?: ComponentChildren;
}

type Others<Attributes> = Omit<Attributes, keyof ButtonStyle | "onClick">;

interface Props extends ButtonStyle, Others<ButtonHTMLAttributes<HTMLButtonElement>> {
  /** Return its promise: the button is then busy meanwhile. Without one, it submits its form. */
  onClick?: () => unknown;
  /** Buttons that name the same act are busy together. */
  act?: string;
}

/** A failure of what it does becomes a toast. */
export function Button({ onClick, act, ...rest }: Props) {
  const { busy, run } = useAction(act);
  return (
    <button
      type={onClick ? "button" : "submit"}
      aria-busy={busy || undefined}
      onClick={onClick && ((event) => run(onClick, event).catch(toastError))}
      {...attributesOf(rest)}
    />
  );
}

/** A link that looks like a button. */
export function LinkButton(
  props: ButtonStyle & { href: string } & Pick<
      AnchorHTMLAttributes<HTMLAnchorElement>,
      "target" | "download" | "rel" | "aria-label" | "onClick" | "title"
    >,
) {
  return <a {...attributesOf(props)} />;
}

function attributesOf<Given extends ButtonStyle>(given: Given) {
  const { kind, size, icon, iconOnly, label, class: more, children, ...others } = given;
  return {
    class: classes("button", kind, size, iconOnly && "icon-only", more),
    ...(iconOnly && { title: label, "aria-label": label }),
    ...others,
    children: [icon && <Icon name={icon} />, !iconOnly && <span>{children ?? label}</span>],
  };
}
