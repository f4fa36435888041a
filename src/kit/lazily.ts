/** For what only a chart or a table needs. A drag makes a model in every frame, and most are never asked for it. */
export function lazily<T extends object>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
