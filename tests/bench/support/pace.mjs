import { setTimeout as sleep } from "node:timers/promises";

export const CHANGES_A_SECOND = 20;

/** Calls `change` at an even pace, with 0, 1, 2 and so on. Resolves with what each call gave. */
export async function makeChanges(seconds, change) {
  const [began, made] = [performance.now(), []];
  for (let nth = 0; nth < seconds * CHANGES_A_SECOND; nth++) {
    made.push(Promise.resolve(change(nth)));
    // Or a failure would end the process before it is awaited.
    made.at(-1).catch(() => {});
    await sleep(Math.max(0, began + ((nth + 1) * 1000) / CHANGES_A_SECOND - performance.now()));
  }
  return Promise.all(made);
}
