import { emblemOf } from "#state/emblems.ts";
import { EmblemMark } from "./emblem.tsx";

export function PlayerEmblem({ name }: { name: string }) {
  const emblem = emblemOf(name).value;
  return emblem ? <EmblemMark {...emblem} /> : null;
}
