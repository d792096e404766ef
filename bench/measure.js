// Timing, and the wording of figures.

function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * The milliseconds of CPU time that `work` takes: the fastest of several runs, since other load only ever adds time.
 * @param {() => unknown} work
 * @param {number} runs
 * @param {number} [batch] The calls in one run, for work too short to time alone.
 */
export function fastest(work, runs, batch = 1) {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = cpuMilliseconds();
    for (let call = 0; call < batch; call++) work();
    best = Math.min(best, (cpuMilliseconds() - start) / batch);
  }
  return best;
}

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
