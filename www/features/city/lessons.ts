/** The files' names give the order. */
export const cityLessons: readonly unknown[] = Object.values(
  import.meta.glob("../../../content/lessons/city/*.json", { eager: true, import: "default" }),
);
