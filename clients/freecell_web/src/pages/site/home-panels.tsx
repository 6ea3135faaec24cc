import { Leaders } from "./leaders.tsx";

/** What the visitor has going, and what goes on. A panel with nothing to show renders nothing. */
export function HomePanels({ variant }: { variant: string }) {
  return (
    <>
      <Leaders variant={variant} />
    </>
  );
}
