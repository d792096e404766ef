// Homework and hand-ins, made from docs/formats.md and not by the page's code. The page's tests use them too.
import { wasm } from "./engine.js";

/**
 * @typedef {import("../../js/lib/wasm/stepladder.js").Homework} Homework
 * @typedef {import("../../js/lib/wasm/stepladder.js").Task} Task
 * @typedef {import("../../www/model/task.ts").Answer} Answer
 * @typedef {import("../../js/lib/wasm/stepladder.js").Doc} Doc
 * @typedef {{ page: number, doc: Doc, position: string, task: Task }} Question
 */

/**
 * @param {string} homework
 * @param {string} student
 * @param {number} page
 */
function seedOf(homework, student, page) {
  const key = student
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .split(/\s+/)
    .reduce((left, right) => (/\d$/.test(left) && /^\d/.test(right) ? `${left} ${right}` : left + right));
  let hash = 14695981039346656037n;
  for (const byte of Buffer.from(`${page}/${key}/${homework}`))
    hash = ((hash ^ BigInt(byte)) * 1099511628211n) % 2n ** 64n;
  return Number(hash / 2n ** 32n);
}

/**
 * @param {string} id
 * @param {string} title
 * @param {import("../../js/lib/wasm/stepladder.js").LessonPage[]} pages
 * @returns {Homework}
 */
export const homeworkOf = (id, title, pages, variants = true) => ({
  format: "stepladder-homework",
  version: 1,
  id,
  variants,
  lesson: { format: "stepladder-lesson", version: 1, id, title: { en: title }, pages },
});

/**
 * @param {Homework} homework
 * @param {string} student
 * @param {(question: Question) => Answer | undefined} answer
 */
export function handInOf({ id, variants, lesson }, student, answer, madeAt = 1790000000000) {
  const tasks = lesson.pages.flatMap(({ view, task }, page) => {
    if (!task) return [];
    const { kind, puzzle, options, position } = wasm.decodeLink(view);
    const varied = variants && wasm.taskVariant({ kind, puzzle, options }, position, task, seedOf(id, student, page));
    const own = varied || { puzzle, position, task };
    return {
      page,
      puzzle: wasm.encodeLink(kind, own.puzzle, options, own.position),
      answer: answer({ page, doc: { kind, puzzle: own.puzzle, options }, position: own.position, task: own.task }),
    };
  });
  return { format: "stepladder-hand-in", version: 1, student, homework: id, title: lesson.title.en, madeAt, tasks };
}
