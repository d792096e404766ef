import type { Subject } from "./figure.ts";
import { choiceOf } from "./run-choice.ts";
import { BoardHandle, type Doc, type Loaded, type RunSpec, solve } from "./wasm/stepladder.js";
import type { Locale } from "./words/catalogue.ts";
import { sentenceOfStep } from "./words/telling.ts";
import { TELLINGS } from "./words/tellings.ts";

/** A board away from the page: an algorithm or a known mistake, solved and ready to draw. Use it within `call`. */
export class RunBoard {
  readonly handle: BoardHandle;
  readonly length: bigint;
  readonly #loaded: Loaded;

  constructor(
    readonly doc: Doc,
    readonly spec: RunSpec = {},
  ) {
    this.handle = new BoardHandle(doc);
    const quick = this.handle.load(doc, choiceOf(spec), "0");
    const solution = quick.solution ? undefined : solve(doc, () => {});
    this.#loaded = solution ? this.handle.solved(solution, "0") : quick;
    if (this.#loaded.error) throw this.#loaded.error;
    this.length = BigInt(this.#loaded.length ?? 0);
  }

  /** Goes to the position, or to the last step if the run is shorter. */
  at(position: string, locale: Locale): Subject {
    const [{ handle, length }, { mistake }] = [this, this.spec];
    const { kind, options } = this.doc;
    const { parting, runAnswer: answer } = this.#loaded;
    const run = { options, mistake, answer, parting: parting === undefined ? undefined : BigInt(parting) };
    const frame = handle.seek(position, false);
    const sentence = frame ? sentenceOfStep(TELLINGS[kind], run, frame, locale) : "";
    return { handle, options, frame, length, isMistake: mistake !== undefined, sentence };
  }

  /** Puts the solution on the board in place of the step, if the puzzle's can be drawn. */
  showingSolution(locale: Locale): Subject | undefined {
    const [{ solution }, { kind, options }] = [this.#loaded, this.doc];
    const say = TELLINGS[kind].solutionShown?.[locale];
    if (!(say && solution && "added" in solution)) return undefined;
    this.handle.setOverlay({ kind: "answer", spots: solution.added }, new Uint8Array());
    return { handle: this.handle, options, sentence: say(solution) };
  }

  free(): void {
    this.handle.free();
  }
}
