/** Lets the page paint and take input. A timer would do, but in a hidden tab it waits a second or more. */
export function nextTurn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

let spent: Promise<unknown> | undefined;

/** Says that the running task has done enough: what is given to `whenFree` waits for the next. */
export function spendTurn(): void {
  spent ??= nextTurn().then(() => {
    spent = undefined;
  });
}

/** Runs at the end of this task, or if that is spent, in the next. Either way the order is kept. */
export function whenFree(work: () => void): void {
  queueMicrotask(() => (spent ? spent.then(work) : work()));
}

/** Runs once the changes made so far are in the document. */
export function afterRender(work: () => void): void {
  requestAnimationFrame(() => whenFree(work));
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
