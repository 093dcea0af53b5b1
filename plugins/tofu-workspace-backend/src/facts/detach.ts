/**
 * Copies plain data. V8 keeps a whole string alive for as long as any piece cut
 * from it is, so a fact must not hold a piece of a module or of an error.
 */
export function detach<T>(data: T): T {
  return JSON.parse(JSON.stringify(data));
}
