// A `DebugSession` in the page's own engine, where the board can reach its recording.
import type { DebugOrder, DebugReport, DebugSession, JudgeProgress, Kind } from "../../../js/lib/wasm/stepladder.js";
import type { Session } from "../../../js/runtimes/debug.ts";
import type { Engine } from "../../engine/engine.ts";
import { breather, nextTurn } from "../../engine/turn.ts";

export class Examination implements Session {
  readonly #instance: number;

  private constructor(
    private readonly engine: Engine,
    readonly session: DebugSession,
  ) {
    this.#instance = engine.instance;
  }

  static async begin(engine: Engine, kind: Kind, order: DebugOrder): Promise<Examination> {
    await Examination.makeSuite(engine, kind, order.seed);
    return new Examination(
      engine,
      (await engine.extend())((wasm) => new wasm.DebugSession(kind, order)),
    );
  }

  /** Makes a seed's suite, which the engine then keeps. */
  static async makeSuite(engine: Engine, kind: Kind, seed: number): Promise<void> {
    const call = await engine.extend();
    const grow = async (seed: number): Promise<void> => {
      // Making a suite takes about a second, so the page gets turns meanwhile.
      const breathe = breather();
      while (!call((wasm) => wasm.growSuite(kind, seed))) await breathe();
    };
    await grow(seed);
    // Shrinking a late failure needs a second suite. If this is cut short, the session makes the rest itself.
    grow((seed + 1) >>> 0).catch(() => {});
  }

  /** False once the engine has had to start again. */
  get isAlive(): boolean {
    return this.#instance === this.engine.instance;
  }

  use<T>(work: (session: DebugSession) => T): T {
    if (!this.isAlive) throw new Error("The engine was started again.");
    return this.engine.call(() => work(this.session));
  }

  /** Jobs that are answered from a file would otherwise follow each other with no pause. */
  readonly next: Session["next"] = () => nextTurn().then(() => this.use((session) => session.next()));
  readonly progress = (): JudgeProgress => this.use((session) => session.progress());
  readonly hurry = (): void => this.use((session) => session.hurry());
  readonly report = (): DebugReport => this.use((session) => session.report());

  readonly reply: Session["reply"] = (reply, recording) => this.use((session) => session.reply(reply, recording));

  end(): void {
    if (this.isAlive) this.use((session) => session.free());
  }
}
