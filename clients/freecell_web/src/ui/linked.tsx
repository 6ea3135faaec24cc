const ADDRESS = /(https?:\/\/\S*[^\s.,;:!?)]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+)/;

/** The operator's text, with its web and email addresses as links. */
export function Linked({ text }: { text: string }) {
  const parts = text
    .split(ADDRESS)
    .map((part, index) =>
      index % 2 ? <a href={part.includes("://") ? part : `mailto:${part}`}>{part}</a> : part,
    );
  return <bdi>{parts}</bdi>;
}
