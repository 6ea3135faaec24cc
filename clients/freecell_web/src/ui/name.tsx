/** A user's text, such as a name: no translator changes it, and its direction stays its own. */
export const Name = ({ children }: { children: string }) => <bdi translate={false}>{children}</bdi>;
