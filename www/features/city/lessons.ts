import type { Lesson } from "../../../js/lib/wasm/stepladder.js";

/** The files' names give the order. A Rust test holds each to the format. */
export const cityLessons: readonly Lesson[] = Object.values(
  import.meta.glob("../../../content/lessons/city/*.json", { eager: true, import: "default" }),
);
