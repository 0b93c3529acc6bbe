/** For a table that not every run needs: building it as its module loads would slow the start of all. */
export function lazy<T>(build: () => T): () => T {
  let built: T | undefined;
  return () => {
    built ??= build();
    return built;
  };
}
