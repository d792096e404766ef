/** The files' names give the order. */
export const ladderLessons: readonly unknown[] = Object.values(
  import.meta.glob("../../../content/lessons/ladder/*.json", { eager: true, import: "default" }),
);
