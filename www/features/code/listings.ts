import type { Language, Listing } from "../../../lib/wasm/stepladder.js";

export interface Line {
  text: string;
  /** The steps that happen on this line. */
  tags: string[];
}

export function linesOf({ source, stops, fault }: Listing): Line[] {
  const tags = (line: number): string[] => [
    ...stops.filter((stop) => stop.line === line).map(({ tag }) => tag),
    ...(line === fault ? ["fault"] : []),
  ];
  return source
    .trimEnd()
    .split("\n")
    .map((text, at) => ({ text, tags: tags(at + 1) }));
}
