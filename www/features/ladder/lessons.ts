import type { Lesson } from "../../model/lesson.ts";

/** The files' names give the order. A Rust test holds each to the format. */
export const ladderLessons: readonly Lesson[] = Object.values(
  import.meta.glob("../../../content/lessons/ladder/*.json", { eager: true, import: "default" }),
);
