// What the editor begins with, when a program is written a stage at a time.

import type { Task } from "../../../js/lib/wasm/stepladder.js";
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

/** The earlier program, or else a first starter, with the starters of the stages up to this one. */
export function starterFor(part: ProgramsPart, task: Task, language: Language, earlier: Earlier | undefined): string {
  const carried = earlier?.program?.language === language ? earlier : undefined;
  const staged = task.kind === "function" || earlier ? part.stages?.starters[language] : undefined;
  if (!staged) return carried?.program?.source ?? part.starters[language];
  // The opening, and then each stage's name and its text in turn.
  const pieces = staged.split(MARK);
  const after = (stage: string | undefined): number => (stage ? pieces.indexOf(stage) + 2 : 1);
  const added = pieces.slice(after(carried?.stage), after(nameOf(task)));
  const opening = carried?.program ? `${carried.program.source.trimEnd()}\n` : pieces[0];
  return [opening, ...added.filter((_, at) => at % 2 === 1)].join("");
}

/** The line with which this stage's starter begins, if other stages' code stands above it. */
export function headingOf(part: ProgramsPart, task: Task, language: Language): string | undefined {
  const pieces = part.stages?.starters[language]?.split(MARK) ?? [];
  const at = pieces.indexOf(nameOf(task));
  return at > 1 ? pieces[at + 1]?.trim().split("\n")[0] : undefined;
}
