/** Lets the page paint and take input. A timer would do, but in a hidden tab it waits a second or more. */
export function nextTurn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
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
