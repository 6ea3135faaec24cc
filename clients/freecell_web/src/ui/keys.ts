type Stroke = Pick<KeyboardEvent, "key" | "code">;

/**
 * A key's name, with letters in lower case, whatever the layout. A Latin letter is what its cap
 * says. A letter of another script, or a French layout's top row, goes by the key's place.
 */
export function keyOf({ key, code }: Stroke) {
  if ([...key].length > 1 && !/^(Process|Dead|Unidentified|[^\p{ASCII}]+)$/u.test(key)) return key;
  if (/^[a-z\d?]$/i.test(key)) return key.toLowerCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? key;
}
