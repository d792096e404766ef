// A student's work on a homework. `docs/formats.md` specifies the record.
import type { FullWasm } from "../../engine/modules.ts";
import type { Answer } from "../task.ts";

export interface Work {
  student: string;
  /** The page that was open. */
  page: number;
  /** By the index of the page. */
  answers: Readonly<Record<number, Answer | undefined>>;
}

export function reviveWork(wasm: FullWasm, { student, page, answers }: Record<string, unknown>): Work | undefined {
  if (typeof student !== "string" || !Number.isInteger(page)) return undefined;
  const read = Object.entries(Object(answers)).map(([at, answer]) => [at, wasm.readAnswer(JSON.stringify(answer))]);
  return { student, page: Number(page), answers: Object.fromEntries(read) };
}
