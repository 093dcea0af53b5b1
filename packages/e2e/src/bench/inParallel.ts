/** Runs `work` for 0 to `count - 1` in that order, `width` at a time, and stops at the first failure. */
export async function inParallel(
  count: number,
  width: number,
  work: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  async function worker(): Promise<void> {
    try {
      while (next < count) await work(next++);
    } finally {
      next = count;
    }
  }
  await Promise.all(Array.from({ length: width }, worker));
}
