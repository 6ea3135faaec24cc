const made = new Map<string, unknown>();

/** One of `Intl`'s formatters. Each is kept, since making one costs far more than using it. */
export function intl<Options, Formatter>(
  Kind: new (locale: string, options?: Options) => Formatter,
  locale: string,
  options?: NoInfer<Options>,
) {
  const key = Kind.name + locale + JSON.stringify(options);
  if (!made.has(key)) made.set(key, new Kind(locale, options));
  return made.get(key) as Formatter;
}
