// Runs open-ended work away from the page. To cancel is to end this worker.
import {
  type Bounds,
  cellReport,
  challenge,
  cityRoute,
  cityShades,
  type Doc,
  exactCount,
  GifWriter,
  growth,
  initSync,
  mistakes,
  mistakesGiving,
  type Solution,
  solve,
  standing,
  tokensWalked,
} from "../../js/lib/wasm/stepladder.js";

let gif: GifWriter | undefined;

const jobs = {
  solve: (doc: Doc): Solution => solve(doc, (bounds) => reply({ bounds })),
  tokensWalked,
  exactCount,
  cellReport,
  cityShades,
  cityRoute,
  challenge,
  standing,
  growth,
  mistakes,
  mistakesGiving,
  gifFrame(rgba: Uint8Array, width: number, height: number, delay: number): number {
    gif ??= new GifWriter(width, height);
    return gif.add(rgba, delay);
  },
  gifBytes: (): Uint8Array => gif?.finish() ?? new Uint8Array(),
};

export type Jobs = typeof jobs;
export type Request = { module: WebAssembly.Module } | { name: keyof Jobs; args: unknown[] };
export type Reply = { bounds: Bounds } | { value: unknown } | { error: { message: string } };

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  try {
    if ("module" in data) initSync({ module: data.module });
    else reply({ value: (jobs[data.name] as (...args: unknown[]) => unknown)(...data.args) });
  } catch (error) {
    // An error's own fields do not survive cloning, so they go as a plain object.
    reply({ error: { ...(error as object), message: (error as Error).message } });
  }
});
