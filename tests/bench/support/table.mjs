// Prints each figure beside its peer as soon as it is known. A measure that fails does not stop the others.

/** `SMOKE=1` shrinks every size, to try the benchmarks themselves. Their figures then mean nothing. */
export const sized = (real, smoke) => (process.env.SMOKE ? smoke : real);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const number = (value) => value.toLocaleString("en");

const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
export const ms = (value) => `${rounded(value)} ms`;
export const bytes = (value) => (value < 1e7 ? `${rounded(value / 1e3)} kB` : `${rounded(value / 1e6)} MB`);

// Each takes our figure over the peer's. In all of them but `sooner`, less is better.
export const times = (ratio) => `${ratio.toFixed(1)}×`;
export const sooner = (ratio) => `${times(1 / ratio)} sooner`;
export const fraction = (ratio) => (ratio < 1 ? `1/${rounded(1 / ratio)}` : times(ratio));

const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function printHead() {
  console.log("\n| Measure | runvitals | Peer | Ratio | Target |\n|---|---|---|---|---|");
}

export function printFigure(name, { ours, peer, format, compare, target = "" }) {
  printRow(name, format(ours), format(peer), compare(ours / peer), target);
}

/** Names on the command line choose among the measures. */
export const isChosen = (name) => process.argv.length <= 2 || process.argv.slice(2).includes(name);

/** Returns what `work` returns, or nothing if it fails. */
export async function attempt(name, work) {
  try {
    return await work();
  } catch (error) {
    printRow(name, "failed", "", "", "");
    console.error(error);
    process.exitCode = 1;
  }
}

export const measure = (name, work) => isChosen(name) && attempt(name, work);

/**
 * Runs each of `kinds` in turn, so that a busy spell of the machine slows them all. A kind that fails has no more
 * turns. Returns a function from a kind, and perhaps a field of its results, to their median.
 */
export async function inTurns(name, turns, kinds) {
  const results = new Map(Object.keys(kinds).map((kind) => [kind, []]));
  for (let turn = 0; turn < turns; turn++) {
    for (const [kind, done] of results) {
      if (!(await attempt(`${name}: ${kind}`, async () => done.push(await kinds[kind]())))) results.delete(kind);
    }
  }
  return (kind, field) => median(results.get(kind)?.map((result) => (field ? result[field] : result)) ?? [NaN]);
}
