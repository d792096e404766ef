// Clang, inside a worker of its own.
import type { Command, Tree } from "@yowasp/clang";
import type { Compiled } from "../engine.ts";
import { type Files, textOf } from "../files.ts";
import type { CompileError } from "../runtime.ts";
import { MOST_MEMORY } from "../runtime.ts";
import { type Mends, notesIn, OWN, Source } from "./dialect.ts";
import { limitIn, STAND_IN } from "./foreign.ts";
import { everyHeader } from "./headers.ts";

export interface Order {
  code: string;
  language: "c" | "cpp";
  header: number;
  /** With checks and debugging information, or else optimised. */
  checked: boolean;
}

export interface Built extends Compiled {
  wasm?: Uint8Array;
  /** The source as Clang saw it, to which the columns of its checks refer. */
  rewritten?: string;
}

/** What has been learnt from earlier attempts. */
interface Repairs extends Mends {
  /** Every header, and a later standard. */
  wide: boolean;
  noSolution: boolean;
}

const MOST_LOG = 1 << 20;
const MOST_ATTEMPTS = 4;
export const STACK_BYTES = 64 << 20;
const CHECKS = "array-bounds,signed-integer-overflow";
const HANDLERS = ["out_of_bounds", ...["add", "sub", "mul", "negate", "divrem"].map((name) => `${name}_overflow`)];
/** The runner supplies these. */
const IMPORTS = [
  ...HANDLERS.map((name) => `__ubsan_handle_${name}`),
  ...["allocate_exception", "throw", "rethrow"].map((name) => `__cxa_${name}`),
];
const WRAPPED = "malloc calloc realloc free system mmap munmap pthread_create __main_void".split(" ");
const EMULATED = ["process-clocks", "signal", "mman"];
/** libstdc++ still has what C++17 removed. */
const KEPT = ["RANDOM_SHUFFLE", "UNARY_BINARY_FUNCTION", "BINDERS"];

const LINKING = [
  ...WRAPPED.map((name) => `--wrap=${name}`),
  ...["--allow-undefined-file=imports", "--stack-first", `-zstack-size=${STACK_BYTES}`],
  `--max-memory=${MOST_MEMORY + STACK_BYTES}`,
  // A call that does not match its function, as C allows, would otherwise link and then crash.
  "--fatal-warnings",
  "-lc-printscan-long-double",
  ...EMULATED.map((name) => `-lwasi-emulated-${name}`),
].map((flag) => `-Wl,${flag}`);

function flags(source: Source, { language, checked }: Order, { wide }: Repairs): string[] {
  const standard = language === "c" ? "gnu17" : wide ? "gnu++20" : "gnu++17";
  return [
    // This also silences the warnings that Clang makes errors, and GCC does not.
    ...[`-std=${standard}`, "-Wno-everything", "-W#pragma-messages"],
    ...["-fno-caret-diagnostics", "-ferror-limit=10", "-fno-strict-return", "-fno-strict-aliasing"],
    // There is no unwinding here. `try` and `throw` compile, and a throw ends the run.
    ...(language === "cpp" ? ["-fignore-exceptions"] : []),
    ...["-DONLINE_JUDGE", "-D_GNU_SOURCE", `-D__CHECKED=${Number(checked)}`],
    ...EMULATED.map((name) => `-D_WASI_EMULATED_${name.toUpperCase().replace("-", "_")}`),
    ...KEPT.map((name) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${name}`),
    ...[
      "-isystem",
      "extra",
      "-include",
      "prelude.h",
      ...(wide || source.hasWindowsHeader ? ["-include", "stand-in.h"] : []),
    ],
    ...(checked
      ? [
          "-O0",
          "-gdwarf-4",
          "-fstandalone-debug",
          // Or an array that ends a struct is taken to have no end.
          "-fstrict-flex-arrays=1",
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
    const rows = ["__rows", "__height", "__width"].slice(0, 1 + solution.sizes).join(", ");
    lines.push(`#define __SOLUTION ${solution.callee}(${numbers}, ${rows})`);
  }
  return { text: `\n\n${lines.join("\n")}\n#include "epilogue.h"\n`, hasSolution: Boolean(solution) };
}

/** An error inside a header is put at the line of the source that led to it. */
function errorsIn(log: string, lines: number): CompileError[] {
  const errors: CompileError[] = [];
  for (const text of log.replaceAll(OWN, "").replaceAll("__size64", "size_t").split("\n")) {
    if (text.includes("warning: @note")) continue;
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
  const state = (): string =>
    [repairs.clashes.size, repairs.bareArrays.size, repairs.wide, repairs.narrow, repairs.noSolution].join();
  const before = state();
  if (language === "cpp" && limitIn(log.match(/error: .*/g) ?? [])) return false;
  const clash = /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)'.*\n.*\/usr\/include)/g;
  for (const [, ambiguous, redefined] of log.matchAll(clash)) repairs.clashes.add(ambiguous ?? redefined ?? "");
  for (const [, line] of log.matchAll(/^main\.c(?:pp)?:(\d+):\d+: error: variable-sized object/gm)) {
    repairs.bareArrays.add(Number(line));
  }
  if (state() !== before) return true;
  const missing = /error: (use of undeclared|no (member|template|type) named|unknown type|implicit instantiation)/;
  if (language === "cpp" ? missing.test(log) : log.includes("signature mismatch")) repairs.wide = true;
  if (/__Wide|__size64|'unsigned long'|aka 'unsigned long/.test(log)) repairs.narrow = true;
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
    const rewritten = source.rewritten(repairs);
    const tree: Tree = {
      [name]: rewritten + text,
      "prelude.h": textOf(this.files, "prelude.h"),
      "epilogue.h": textOf(this.files, "epilogue.h"),
      extra: { bits: { "stdc++.h": everyHeader(source.words, repairs.wide) }, "stand-in.h": STAND_IN },
    };
    let log = "";
    const decoder = new TextDecoder();
    const stderr = (bytes: Uint8Array | null): void => {
      if (bytes && log.length < MOST_LOG) log += decoder.decode(bytes, { stream: true });
    };
    const driver = order.language === "c" ? "clang" : "clang++";
    try {
      // The package copies a whole file at each write, and Clang writes a few bytes at a time. To a pipe it writes once.
      const chunks: Uint8Array<ArrayBuffer>[] = [];
      const stdout = (bytes: Uint8Array | null): void => void (bytes && chunks.push(bytes.slice()));
      await this.clang([driver, "-c", name, ...flags(source, order, repairs), "-o", "-"], tree, { stdout, stderr });
      const inputs = { "main.o": new Uint8Array(await new Blob(chunks).arrayBuffer()), imports: IMPORTS.join("\n") };
      const made = await this.clang([driver, "main.o", ...LINKING, "-o", "program"], inputs, { stderr });
      return { errors: [], notes: notesIn(log), hasSolution, wasm: made?.program as Uint8Array, rewritten, log: "" };
    } catch (error) {
      const errors = errorsIn(log, source.code.trimEnd().split("\n").length);
      if (errors.length === 0) throw error;
      return { errors, notes: [], hasSolution, log };
    }
  }

  async build(order: Order): Promise<Built> {
    const source = new Source(order.code, order.language === "cpp");
    if (!source.words.has("main") && !source.hasMain && !source.solution(order.header + 1)) {
      return { errors: [{ message: "undefined symbol: main" }], notes: [], hasSolution: false };
    }
    const clashes = new Set(source.likelyClashes());
    const repairs: Repairs = { clashes, bareArrays: new Set(), wide: false, narrow: false, noSolution: false };
    let best = await this.#attempt(source, order, repairs);
    for (
      let attempts = 1, last = best;
      attempts < MOST_ATTEMPTS && learn(repairs, last.log, source, order);
      attempts++
    ) {
      last = await this.#attempt(source, order, repairs);
      if (last.errors.length <= best.errors.length) best = last;
    }
    const { log: _, ...built } = best;
    const unsupported = limitIn(best.errors.map(({ message }) => message));
    return unsupported ? { ...built, errors: [], unsupported } : built;
  }
}
