/** As harness.py knows them. */
const [SIGXCPU, SIGPROF] = [24, 27];
const MS_PER_SAMPLE = 20;
/** Python looks after this many calls and turns of a loop, unless it is told to look sooner. */
const TICKS_PER_LOOK = 50;
const LOOKS_PER_CLOCK = 5;
/** Fewer than this between two samples, and the time is going to long calls into C. */
const FEW_TICKS = 4000;

/** Stands in for the shared buffer that Python polls for signals, which a page that is not isolated cannot have. */
export class Watch {
  readonly #deadline: number;
  #nextSample: number;
  #ticks = 0;
  #looks = 0;
  #looksAtEveryTick = true;

  constructor(
    seconds: number,
    private readonly lookAtNextTick: () => void,
  ) {
    const now = performance.now();
    this.#deadline = now + seconds * 1000;
    this.#nextSample = now + MS_PER_SAMPLE;
  }

  get 0(): number {
    this.#ticks += this.#looksAtEveryTick ? 1 : TICKS_PER_LOOK;
    if (this.#ticks >= FEW_TICKS) this.#looksAtEveryTick = false;
    const signal = this.#looksAtEveryTick || ++this.#looks % LOOKS_PER_CLOCK === 0 ? this.#signal() : 0;
    if (this.#looksAtEveryTick) this.lookAtNextTick();
    return signal;
  }

  set 0(_: number) {}

  #signal(): number {
    const now = performance.now();
    if (now < this.#nextSample) return 0;
    // A long call must be seen as it ends, or a later line would be given its time.
    this.#looksAtEveryTick = this.#ticks < FEW_TICKS;
    this.#ticks = 0;
    this.#nextSample = now + MS_PER_SAMPLE;
    return now > this.#deadline ? SIGXCPU : SIGPROF;
  }
}
