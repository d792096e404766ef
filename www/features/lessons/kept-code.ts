// Where a learner's answers to a lesson are kept. `docs/formats.md` specifies the record.
import { takesCode } from "../../model/task.ts";
import type { Opened } from "./reading.ts";

const codePages = ({ lesson }: Opened): number[] =>
  lesson.pages.flatMap(({ task }, at) => (task && takesCode(task) ? [at] : []));

/** Anyone can give a lesson any id, so a teacher's is known by the code that it asks for too, and not by its words. */
export function keptId(opened: Opened): string {
  const { id, pages } = opened.lesson;
  if (!opened.source) return id;
  const asked = codePages(opened).map((at) => {
    const parts = pages[at]?.view.split("/") ?? [];
    return [parts[1], parts.at(-1), pages[at]?.task];
  });
  // FNV-1a, since plain HTTP has no `crypto.subtle`.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify([id, asked])))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return `teacher-${hash.toString(16)}`;
}

/** A teacher may put in a page, so only the pages that take code are counted. */
export const slotOf = (opened: Opened, at: number): number => (opened.source ? codePages(opened).indexOf(at) : at);
