// The runtimes in a page.
import { ClangEngine, type Instrument } from "../cpp/engine.ts";
import { EngineRuntime } from "../engine.ts";
import { type Pack, textOf } from "../files.ts";
import { PythonEngine } from "../python/engine.ts";
import type { Host } from "../remote.ts";
import { type Language, type Runtime, RuntimeFailure } from "../runtime.ts";
import { spawnInFrame } from "./frame.ts";
import { type Download, Store } from "./store.ts";

const PACK_OF: Partial<Record<Language, Pack>> = { python: "python", c: "clang", cpp: "clang" };

/** `bytes` are still to be fetched: 0 once the runtime is kept. `unreachable` may pass when the network is back. */
export type Offer = { state: "available"; bytes: number } | { state: "not-here" } | { state: "unreachable" };

export class PageRuntimes {
  readonly #store: Store | undefined;

  /** `folder` is the URL of the site's `runtimes/`. The single file has none, since it may connect to nothing. */
  constructor(
    folder: URL | undefined,
    private readonly instrument: Instrument,
  ) {
    this.#store = folder && new Store(folder);
  }

  /** Fetches only the list of files. */
  async offer(language: Language): Promise<Offer> {
    const pack = PACK_OF[language];
    if (!this.#store || !pack) return { state: "not-here" };
    try {
      return { state: "available", bytes: await this.#store.sizeToFetch(pack) };
    } catch (error) {
      return { state: error instanceof RuntimeFailure && error.reason === "not-here" ? "not-here" : "unreachable" };
    }
  }

  /** It fetches and starts at its first `prepare`. Keep it between checks, since a start takes seconds. */
  runtime(language: Language, onDownload?: (download: Download) => void): Runtime {
    const store = this.#store;
    if (!store || !PACK_OF[language]) throw new RuntimeFailure("not-here", language);
    const host: Host = {
      files: (pack, signal) => store.files(pack, signal, onDownload),
      spawn: async (onReply, onDeath, signal) =>
        spawnInFrame(textOf(await store.files("worker", signal), "bundled-worker.js"), onReply, onDeath),
    };
    return new EngineRuntime(
      language === "c" || language === "cpp"
        ? new ClangEngine(host, language, this.instrument)
        : new PythonEngine(host),
    );
  }
}
