// Clang, inside a worker of its own.
import type { Command, Tree } from "@yowasp/clang";
import type { Compiled } from "../engine.ts";
import { type Files, textOf } from "../files.ts";
import { Stream } from "../output.ts";
import type { CompileError } from "../runtime.ts";
import { MOST_MEMORY } from "../runtime.ts";
import { OWN, Source } from "./dialect.ts";
import { everyHeader } from "./headers.ts";

export interface Order {
  code: string;
  language: "c" | "cpp";
  header: number;
  /** With checks and debugging information, or else optimised. */
  checked: boolean;
}

export interface Built extends Omit<Compiled, "notes"> {
  wasm?: Uint8Array;
}

/** What has been learnt from earlier attempts. */
interface Repairs {
  clashes: Set<string>;
  bareArrays: Set<number>;
  /** Every header, and a later standard. */
  wide: boolean;
  noSolution: boolean;
}

const MOST_ATTEMPTS = 3;
const STACK_BYTES = 64 << 20;
const CHECKS = "array-bounds,signed-integer-overflow";
const HANDLERS = ["out_of_bounds", ...["add", "sub", "mul", "negate", "divrem"].map((name) => `${name}_overflow`)];
/** The runner supplies these. */
const IMPORTS = [
  ...HANDLERS.map((name) => `__ubsan_handle_${name}`),
  ...["allocate_exception", "throw", "rethrow"].map((name) => `__cxa_${name}`),
];
/** Errors in Clang that are warnings in GCC. */
const TOLERATED = `c++11-narrowing register reserved-user-defined-literal return-type return-mismatch int-conversion
  implicit-int implicit-function-declaration incompatible-pointer-types incompatible-function-pointer-types`;

const LINKING = [
  ...["malloc", "calloc", "realloc", "free", "system", "__main_void"].map((name) => `--wrap=${name}`),
  ...["--allow-undefined-file=imports", "--stack-first", `-zstack-size=${STACK_BYTES}`, `--max-memory=${MOST_MEMORY}`],
  "-lwasi-emulated-process-clocks",
].map((flag) => `-Wl,${flag}`);

function flags({ language, checked }: Order, { wide }: Repairs): string[] {
  const standard = language === "c" ? "gnu17" : wide ? "gnu++20" : "gnu++17";
  return [
    ...[`-std=${standard}`, "-w", ...TOLERATED.split(/\s+/).map((name) => `-Wno-${name}`)],
    ...["-fno-caret-diagnostics", "-ferror-limit=10", "-fno-strict-return", "-fno-strict-aliasing"],
    // There is no unwinding here. `try` and `throw` compile, and a throw ends the run.
    ...(language === "cpp" ? ["-fignore-exceptions"] : []),
    ...["-DONLINE_JUDGE", "-D_GNU_SOURCE", "-D_WASI_EMULATED_PROCESS_CLOCKS", `-D__CHECKED=${Number(checked)}`],
    ...["-isystem", "extra", "-include", "prelude.h", ...(wide ? ["-include", "bits/stdc++.h"] : [])],
    ...(checked
      ? [
          "-O0",
          "-gdwarf-4",
          "-fstandalone-debug",
          "-Xclang",
          `-fsanitize=${CHECKS}`,
          "-Xclang",
          `-fsanitize-recover=${CHECKS}`,
        ]
      : ["-O2", "-fwrapv", "-fno-finite-loops"]),
  ];
}

function epilogue(source: Source, { header }: Order, { noSolution }: Repairs): { text: string; hasSolution: boolean } {
  const solution = noSolution ? undefined : source.solution(header + 1);
  const numbers = Array.from({ length: header }, (_, index) => `__header[${index}]`).join(", ");
  const lines = [`#define __HAS_MAIN ${Number(source.hasMain || !solution)}`];
  if (solution) {
    lines.push(`#define __HEADER ${header}`, `#define __TAKES_VECTOR ${Number(solution.takesVector)}`);
    lines.push(`#define __SOLUTION ${solution.callee}(${numbers}, __rows)`);
  }
  return { text: `\n\n${lines.join("\n")}\n#include "epilogue.h"\n`, hasSolution: Boolean(solution) };
}

/** An error inside a header is put at the line of the source that led to it. */
function errorsIn(log: string, lines: number): CompileError[] {
  const errors: CompileError[] = [];
  for (const text of log.replaceAll(OWN, "").split("\n")) {
    const place = /^main\.c(?:pp)?:(\d+):/.exec(text);
    const line = place ? Math.min(Number(place[1]), lines) : undefined;
    const message = /\berror: (?:\S+\.o: )?(.*)/.exec(text)?.[1];
    const last = errors.at(-1);
    if (message && !/^(too many errors|linker command)/.test(message)) errors.push({ line, message });
    else if (last) last.line ??= line;
  }
  return errors;
}

/** Returns whether anything new was learnt. */
function learn(repairs: Repairs, log: string, source: Source, { language }: Order): boolean {
  const state = (): string => [repairs.clashes.size, repairs.bareArrays.size, repairs.wide, repairs.noSolution].join();
  const before = state();
  const clash = /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)'.*\n.*\/usr\/include)/g;
  for (const [, ambiguous, redefined] of log.matchAll(clash)) repairs.clashes.add(ambiguous ?? redefined ?? "");
  for (const [, line] of log.matchAll(/^main\.c(?:pp)?:(\d+):\d+: error: variable-sized object/gm)) {
    repairs.bareArrays.add(Number(line));
  }
  if (state() !== before) return true;
  const missing = /error: (use of undeclared|no (member|template|type) named|unknown type|implicit instantiation)/;
  if (language === "cpp" && missing.test(log)) repairs.wide = true;
  if (source.hasMain && /^\S*epilogue\.h:.*error/m.test(log)) repairs.noSolution = true;
  return state() !== before;
}

export class Compiler {
  constructor(
    private readonly clang: Command,
    private readonly files: Files,
  ) {}

  async #attempt(source: Source, order: Order, repairs: Repairs): Promise<Built & { log: string }> {
    const name = `main.${order.language}`;
    const { text, hasSolution } = epilogue(source, order, repairs);
    const tree: Tree = {
      [name]: source.rewritten(repairs.clashes, repairs.bareArrays) + text,
      "prelude.h": textOf(this.files, "prelude.h"),
      "epilogue.h": textOf(this.files, "epilogue.h"),
      extra: { bits: { "stdc++.h": everyHeader(source.words, repairs.wide) } },
    };
    const log = new Stream();
    const stderr = (bytes: Uint8Array | null): void => void (bytes && log.write(bytes));
    const driver = order.language === "c" ? "clang" : "clang++";
    try {
      // The package copies a whole file at each write, and Clang writes a few bytes at a time. To a pipe it writes once.
      const chunks: Uint8Array<ArrayBuffer>[] = [];
      const stdout = (bytes: Uint8Array | null): void => void (bytes && chunks.push(bytes.slice()));
      await this.clang([driver, "-c", name, ...flags(order, repairs), "-o", "-"], tree, { stdout, stderr });
      const inputs = { "main.o": new Uint8Array(await new Blob(chunks).arrayBuffer()), imports: IMPORTS.join("\n") };
      const made = await this.clang([driver, "main.o", ...LINKING, "-o", "program"], inputs, { stderr });
      return { errors: [], hasSolution, wasm: made?.program as Uint8Array, log: "" };
    } catch (error) {
      const errors = errorsIn(log.text, source.code.trimEnd().split("\n").length);
      if (errors.length === 0) throw error;
      return { errors, hasSolution, log: log.text };
    }
  }

  async build(order: Order): Promise<Built> {
    const source = new Source(order.code);
    if (!source.words.has("main") && !source.solution(order.header + 1)) {
      return { errors: [{ message: "undefined symbol: main" }], hasSolution: false };
    }
    const clashes = new Set(order.language === "cpp" ? source.likelyClashes() : []);
    const repairs: Repairs = { clashes, bareArrays: new Set(), wide: false, noSolution: false };
    let best = await this.#attempt(source, order, repairs);
    for (
      let attempts = 1, last = best;
      attempts < MOST_ATTEMPTS && learn(repairs, last.log, source, order);
      attempts++
    ) {
      last = await this.#attempt(source, order, repairs);
      if (last.errors.length <= best.errors.length) best = last;
    }
    return { errors: best.errors, hasSolution: best.hasSolution, wasm: best.wasm };
  }
}
