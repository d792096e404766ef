// What the editor begins with, when a program is written a stage at a time.

import KOREAN from "../../../content/starters/comments.ko.json" with { type: "json" };
import type { Task } from "../../../js/lib/wasm/stepladder.js";
import type { Locale } from "../../../js/lib/words/catalogue.ts";
import type { Language } from "../../../js/runtimes/runtime.ts";
import type { ProgramsPart } from "../../ui/puzzle.ts";

const MARK = /^(?:#|\/\/) @stage (.+)\n/m;

export interface Written {
  language: Language;
  source: string;
}

/** The latest stage that has been written in this lesson. With no `program`, none has been. */
export interface Earlier {
  stage?: string;
  program?: Written;
}

const nameOf = (task: Task): string => (task.kind === "function" ? task.name : "program");

/** A starter's opening, which has no name, and then its stages. */
function stagesOf(part: ProgramsPart, language: Language): { name?: string; text: string }[] {
  const pieces = part.stages?.starters[language]?.split(MARK) ?? [];
  return pieces.flatMap((text, at) => (at % 2 === 0 ? { name: pieces[at - 1], text } : []));
}

const withCommentsIn = (locale: Locale, starter: string): string =>
  Object.entries(locale === "ko" ? KOREAN : {}).reduce((text, [from, to]) => text.replace(from, String(to)), starter);

/** The earlier program, or else a first starter, with the starters of the stages up to this one. */
export function starterFor(
  part: ProgramsPart,
  task: Task,
  language: Language,
  earlier: Earlier | undefined,
  locale: Locale,
): string {
  const carried = earlier?.program?.language === language ? earlier : undefined;
  const stages = task.kind === "function" || earlier ? stagesOf(part, language) : [];
  if (stages.length === 0) return carried?.program?.source ?? withCommentsIn(locale, part.starters[language]);
  const after = (stage: string | undefined): number => stages.findIndex(({ name }) => name === stage) + 1;
  const added = stages.slice(carried ? after(carried.stage) : 0, after(nameOf(task))).map(({ text }) => text);
  return (carried?.program ? `${carried.program.source.trimEnd()}\n` : "") + withCommentsIn(locale, added.join(""));
}

/** The line of code with which this stage's starter begins, if other stages' code stands above it. */
export function headingOf(part: ProgramsPart, task: Task, language: Language): string | undefined {
  const stage = stagesOf(part, language)
    .slice(2)
    .find(({ name }) => name === nameOf(task));
  return stage?.text.match(/^\w.*/m)?.[0];
}
