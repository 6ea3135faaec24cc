import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { cardBody, cardFace } from "#table/faces.ts";
import "./pictures.css";

function CardPicture({
  card,
  turn,
  roomy = false,
}: {
  card: string;
  turn?: number;
  roomy?: boolean;
}) {
  const element = useRef<HTMLSpanElement>(null);
  useSignalEffect(() => {
    const face = cardFace(card);
    face.append(cardBody(card, roomy));
    element.current?.replaceChildren(face);
  });
  return <span ref={element} class="card-picture" style={{ "--turn": turn }} />;
}

/** A column of overlapping cards, from the buried one on: "8S 7H". With none, an empty place. */
export function PilePicture({ cards }: { cards: string }) {
  return (
    <span class="pile-picture">
      {cards.match(/\w+/g)?.map((card) => (
        <CardPicture card={card} />
      ))}
    </span>
  );
}

/** A hand of cards, spread out. */
export function FanPicture({ cards }: { cards: string[] }) {
  return (
    <div class="fan-picture roomy" aria-hidden="true" dir="ltr">
      {cards.map((card, index) => (
        <CardPicture card={card} turn={index - (cards.length - 1) / 2} roomy />
      ))}
    </div>
  );
}
