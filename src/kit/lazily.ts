/** Puts off work until its result is wanted. A drag makes many models whose charts are never drawn. */
export function lazily<T extends object>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
