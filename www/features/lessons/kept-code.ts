// Where a learner's answers to a lesson are kept. `docs/formats.md` specifies the record.
import type { LessonPage } from "../../../js/lib/wasm/stepladder.js";
import type { Opened } from "./reading.ts";

/** FNV-1a, since plain HTTP has no `crypto.subtle`. */
function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16);
}

/** Anyone can give a lesson the id of one of ours. */
export const keptId = ({ lesson, source }: Opened): string => (source ? `teacher-${digest(lesson.id)}` : lesson.id);

function askedOn({ view, task }: LessonPage): string {
  const parts = view.split("/");
  return JSON.stringify([parts[1], parts.at(-1), task]);
}

/** A teacher may add and move pages, so code is known by its task and its puzzle. */
export function slotOf({ lesson, source }: Opened, at: number): string {
  if (!source) return String(at);
  const asked = lesson.pages.slice(0, at + 1).map(askedOn);
  return digest(asked.filter((each) => each === asked[at]).join());
}
