import type { Lesson } from "../../../js/lib/wasm/stepladder.js";

/** The files' names give the order. A Rust test holds each to the format. */
export const ladderLessons: readonly Lesson[] = Object.values(
  import.meta.glob("../../../content/lessons/ladder/*.json", { eager: true, import: "default" }),
);
