// What questions take as known, since paper and homework have no listing to open.
import type { Page } from "../../ui/page.ts";
import type { Practice } from "../../ui/practice.ts";
import type { Posed } from "./marking.ts";

/** How the algorithm works, if the question is about one. */
export function algorithmRules(page: Page, practice: Practice, { task, options }: Posed): string[] {
  const { algorithms, pruning, budget } = page.say(practice.rules);
  const rulesOf = (algorithm = ""): string[] => [algorithms[algorithm] ?? []].flat();
  const ofRun = [...rulesOf(options.algorithm), ...[pruning?.[options.prune ?? ""] ?? []].flat()];
  if (task.kind === "predict") return ofRun;
  if (task.kind !== "answer" || !task.of || task.of === "answer") return [];
  if (task.of === "bound") return rulesOf(practice.boundBy);
  const most = Number(options.budget);
  return [...ofRun, ...(budget && most >= 0 ? [budget(most)] : [])];
}

/** A paragraph for each puzzle, and for each algorithm that a question is about. */
export async function knownFor(page: Page, questions: readonly Posed[]): Promise<string[]> {
  const [puzzles, algorithms]: [string[], string[]] = [[], []];
  for (const posed of questions) {
    const practice = await page.parts.puzzles[posed.kind].practice?.();
    if (!practice) continue;
    puzzles.push(page.say(practice.rules).puzzle);
    algorithms.push(...algorithmRules(page, practice, posed));
  }
  return [...new Set([...puzzles, ...algorithms])];
}
