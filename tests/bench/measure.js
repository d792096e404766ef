// Timing, and the wording of figures.

export function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * The milliseconds of CPU time that `work` takes: the fastest of several runs, since other load only ever adds time.
 * Each run gets a new input, so none gains from what an earlier one left behind.
 * @template Input
 * @param {number} runs
 * @param {() => Input} prepare Not timed.
 * @param {(input: Input) => unknown} work
 */
export function fastest(runs, prepare, work) {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const input = prepare();
    const start = cpuMilliseconds();
    work(input);
    best = Math.min(best, cpuMilliseconds() - start);
  }
  return best;
}

/**
 * The same, for work that starts from a text.
 * @param {number} runs
 * @param {() => unknown} work
 */
export const fromText = (runs, work) => fastest(runs, () => {}, work);

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** @param {number} value */
export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} value */
export const ms = (value) => `${figure(value)} ms`;

/** @param {number} bytes */
export const megabytes = (bytes) => `${figure(bytes / 1e6)} MB`;
