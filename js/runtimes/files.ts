// The files that each runtime needs, and where they come from. The build, the server and both hosts read this list.

export const PACKS = ["worker", "python", "clang"] as const;
export type Pack = (typeof PACKS)[number];

/** By file name. */
export type Files = Record<string, Uint8Array>;

interface Contents {
  /** The npm package, and the files that lie beside its entry point. */
  package?: string;
  theirs: string[];
  /** Paths within this folder. */
  ours: string[];
}

export const CONTENTS: Record<Pack, Contents> = {
  // The build bundles this from browser/worker.ts.
  worker: { theirs: [], ours: ["browser/bundled-worker.js"] },
  python: {
    package: "pyodide",
    theirs: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
    ours: ["harness", "library", "eager", "recorder", "instrument", "heap"].map((name) => `python/${name}.py`),
  },
  clang: {
    package: "@yowasp/clang",
    theirs: ["bundle.js", "llvm-resources.tar", ...["", "2", "3", "4"].map((part) => `llvm.core${part}.wasm`)],
    ours: ["cpp/prelude.h", "cpp/epilogue.h"],
  },
};

/** A host would unpack a `.gz` itself, or not, as it was set up. */
export const PACKED = ".packed";

/**
 * What a site holds in `runtimes/manifest.json`. A file lies at `runtimes/PACK/NAME`. With a `packedSize`, it lies
 * gzipped at that path plus `PACKED`.
 */
export type Manifest = Record<Pack, { name: string; size: number; packedSize?: number; version: string }[]>;

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export function textOf(files: Files, name: string): string {
  const bytes = files[name];
  if (!bytes) throw new Error(`${name} is missing.`);
  return new TextDecoder().decode(bytes);
}
