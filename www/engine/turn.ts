/** Lets the page paint and take input. A timer would do, but in a hidden tab it waits a second or more. */
export function nextTurn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** Keeps long work and the rendering that follows it in separate tasks. */
export class Turns {
  #waiting: (() => void)[] | undefined;

  /** The running task has done enough: what is given to `whenFree` waits for the next. */
  spend(): void {
    if (this.#waiting) return;
    this.#waiting = [];
    nextTurn().then(() => this.catchUp());
  }

  /** Runs what is waiting. Input may come before its turn does, and must not meet the handlers of an old view. */
  catchUp(): void {
    const waiting = this.#waiting ?? [];
    this.#waiting = undefined;
    for (const work of waiting) queueMicrotask(work);
  }

  /** Runs at the end of this task, or if that is spent, in the next. Either way the order is kept. */
  whenFree(work: () => void): void {
    queueMicrotask(() => (this.#waiting ? this.#waiting.push(work) : work()));
  }

  /** Runs once the changes made so far are in the document. */
  afterRender(work: () => void): void {
    requestAnimationFrame(() => this.whenFree(work));
  }
}

const SLICE_MS = 30;

/** What a long loop awaits at each round. It takes a turn only when it has had the page for a slice of time. */
export function breather(): () => Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  return async () => {
    if (performance.now() < sliceEnd) return;
    await nextTurn();
    sliceEnd = performance.now() + SLICE_MS;
  };
}
