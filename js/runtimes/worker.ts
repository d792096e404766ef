// What a worker does, under Node and in the page alike.
import type { Command } from "@yowasp/clang";
import { Compiler, type Order } from "./cpp/compiler.ts";
import type { Build, Program } from "./cpp/program.ts";
import { Runner } from "./cpp/runner.ts";
import type { Entry } from "./engine.ts";
import type { Files } from "./files.ts";
import type { Request } from "./remote.ts";
import type { Job } from "./runtime.ts";

export type Methods = Record<string, (...args: never[]) => unknown>;

/** Node and the page each have their own way to hold Python, and to load Clang. */
export interface Loader {
  python: Methods;
  clang(files: Files): Promise<{ runClang: Command }>;
}

/** Returns the function that answers a request. */
export function serve(loader: Loader): (request: Request) => Promise<unknown> {
  let compiler: Compiler;
  let runner: Runner;
  const methods: Methods = {
    ...loader.python,
    async startClang(files: Files) {
      const { runClang } = await loader.clang(files);
      // A first call of any kind loads it, and would print its progress.
      await runClang(["clang", "--version"], {}, { stdout: null, fetchProgress() {} });
      compiler = new Compiler(runClang, files);
    },
    compileProgram: (order: Order) => compiler.build(order),
    loadProgram(program: Program) {
      runner = new Runner(program);
    },
    runProgram: (job: Job, entry: Entry, build: Build) => runner.run(job, entry, build),
  };
  return async ({ method, args }) => {
    try {
      return { value: await methods[method]?.(...(args as never[])) };
    } catch (error) {
      return { failure: String(error) };
    }
  };
}
