/** A live figure of a run. `docs/player.md` describes its attributes. */
export interface StepladderPlayer extends HTMLElement {
  /** The step that is shown, counted from 0. `"last"`, or a number past the end, shows the last. */
  get step(): bigint;
  set step(step: bigint | number | string | null | undefined);
  /** The fragment that opens what is shown now. Setting it opens another link. */
  get link(): string;
  set link(link: string | null | undefined);
  /** The puzzle that is shown now, as plain text. Setting it opens another puzzle. */
  get text(): string;
  set text(text: string | null | undefined);
  /** The number of steps. It is 0 until the first `step` event. */
  readonly length: bigint;
  readonly answer: number | undefined;
  play(): void;
  pause(): void;
  addEventListener<K extends keyof StepladderPlayerEventMap>(
    type: K,
    listener: (this: StepladderPlayer, event: StepladderPlayerEventMap[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<EventTarget["addEventListener"]>): void;
  removeEventListener<K extends keyof StepladderPlayerEventMap>(
    type: K,
    listener: (this: StepladderPlayer, event: StepladderPlayerEventMap[K]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<EventTarget["removeEventListener"]>): void;
}

export interface StepladderPlayerEventMap extends HTMLElementEventMap {
  /** Another step is shown, or the first step of another run. */
  step: CustomEvent<{ step: bigint; length: bigint }>;
  /** The reader has changed the puzzle, or has gone back to the first. */
  edit: CustomEvent<{ text: string }>;
}

declare global {
  interface HTMLElementTagNameMap {
    "stepladder-player": StepladderPlayer;
  }
}
