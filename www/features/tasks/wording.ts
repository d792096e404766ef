// Tasks, answers and marks in words. They hold for any puzzle, whichever is on the board.

import { split } from "../../../js/lib/position.ts";
import type { Derivation, Question, Reason, Spot, Task, Unfit } from "../../../js/lib/wasm/stepladder.js";
import { n } from "../../../js/lib/words/numbers.ts";
import type { Answer } from "../../model/task.ts";
import type { Page } from "../../ui/page.ts";
import type { PuzzleWords } from "../../ui/puzzle.ts";
import { mistakeText } from "../mistakes/words.ts";
import { LANGUAGES } from "../program/languages.ts";
import { editorWords } from "./editor-words.ts";
import { functionWords } from "./function-words.ts";
import { markWords } from "./mark-words.ts";
import type { Posed } from "./marking.ts";
import { questionWords } from "./question-words.ts";
import { words } from "./words.ts";

export const ARROWS = ["↓", "→"] as const;

const puzzleWords = (page: Page, { kind }: Pick<Posed, "kind">): PuzzleWords =>
  page.say(page.parts.puzzles[kind].words);

/** A word or two, for a column's head. */
export const taskName = (page: Page, { kind }: Task): string => page.say(words).names[kind];

/** The question. It stands alone, and suits paper as well as the screen. */
export function taskInWords(page: Page, posed: Omit<Posed, "added">): string {
  const [t, own, { task, question }] = [page.say(words), puzzleWords(page, posed), posed];
  switch (task.kind) {
    case "predict": {
      const spot = question?.about ? own.spot(question.about) : "";
      if (task.only) return t.oneCount(spot, ARROWS[task.only === "down" ? 0 : 1]);
      return page
        .say(questionWords)
        .questions[task.ask]({ spot, arrow: question?.arrow ?? "", token: task.token ?? 0 });
    }
    case "answer":
      if (!task.of || task.of === "answer") return own.askAnswer(posed.options);
      return t.countOf[task.of](own.algorithms[posed.options.algorithm ?? ""] ?? "");
    case "table":
      return t.tableOf[posed.table?.holds ?? "arriving"];
    case "repair":
      return t.repair;
    case "routes":
      return t.routes(task.target);
    case "break":
      return t.break(page.say(mistakeText(task.mistake)).title, posed.room ? own.size(posed.room) : "");
    case "program":
      return t.program(own.task);
    case "function":
      return page.say(functionWords).asks[task.name] ?? task.name;
    case "draw":
      return own.askDrawing(task.answer, posed.options);
    case "add-rung":
      return t.addRung(own.spot(task.slot));
    case "reach":
      return task.tag === "walk" ? t.reachWalk : t.reach(task.tag);
  }
}

/** The problem that a program must solve, or the mistake that a puzzle must break. Other tasks need neither. */
export function backgroundOf(page: Page, { kind, task }: Posed): string[] {
  if (task.kind === "break") return [page.say(mistakeText(task.mistake)).explanation];
  const { rules, input, output, limits } = puzzleWords(page, { kind }).statement;
  const t = page.say(words);
  if (task.kind === "function") return rules;
  return task.kind === "program" ? [...rules, t.input(input), t.output(output), limits] : [];
}

const numberInWords = (number: number | null | undefined): string => (typeof number === "number" ? n(number) : "_");

const entriesInWords = (entries: readonly (number | null)[]): string =>
  entries.map((entry, at) => `${entries.length === 2 ? `${ARROWS[at]} ` : ""}${numberInWords(entry)}`).join(", ");

/** For the key, hand it `posed.model`. */
export function answerInWords(page: Page, posed: Posed, answer: Answer | undefined): string {
  const t = page.say(words);
  if (!answer) return t.noAnswer;
  if ("yes" in answer) return page.say(questionWords)[answer.yes ? "yes" : "no"];
  if ("numbers" in answer) return entriesInWords(answer.numbers);
  if ("spots" in answer) return answer.spots.map(puzzleWords(page, posed).spot).join("; ") || t.noAnswer;
  if ("puzzle" in answer) return answer.puzzle.trim().split("\n").join(" / ");
  if ("position" in answer)
    return /^\d+(\.\d+)?$/.test(answer.position) ? t.step(split(answer.position).step + 1n) : t.noAnswer;
  if ("program" in answer)
    return t.lines(LANGUAGES[answer.program.language].name, answer.program.source.trimEnd().split("\n").length);
  const columns = posed.table?.columns ?? 1;
  const cell = (entries: readonly (number | null)[], at: number): string =>
    `${at === 0 ? "" : at % columns === 0 ? " / " : " "}${entries.length > 1 ? `(${entriesInWords(entries)})` : entriesInWords(entries)}`;
  return answer.table.map(cell).join("");
}

/** Why a question has its answer: the sentence of the step that answers it, unless that speaks of something else. */
export function explanationOf(page: Page, { ask, reply, token, line }: Question, sentence: string): string {
  const t = page.say(questionWords);
  const no = "yes" in reply && !reply.yes;
  if (token !== undefined && line !== undefined) return t.ends(token, line);
  if (no && ask === "rungs-touch") return t.noneTouch;
  return no && ask === "memo-hit" ? t.notInMemo : sentence;
}

/** The name of one field of a table. */
export function entryInWords(page: Page, posed: Posed, spot: Spot, entry: number): string {
  if (posed.table?.holds === "lines") return page.say(words).entry(spot.column, spot.row);
  return `${puzzleWords(page, posed).spot(spot)} ${ARROWS[entry]}`;
}

function derivationInWords(page: Page, derivation: Derivation, way: number, expected: number): string {
  const t = page.say(markWords);
  if (derivation.by === "walk") return t.walk(derivation.from, expected);
  if (derivation.by === "both") return t.both(way, derivation.down, derivation.right);
  return derivation.by === "sum" ? t.sum(derivation.above, derivation.left) : t[derivation.by](way);
}

export function reasonInWords(page: Page, posed: Posed, reason: Reason | undefined): string {
  const [t, own] = [page.say(markWords), puzzleWords(page, posed)];
  switch (reason?.why) {
    case undefined:
      return "";
    case "entry": {
      const { spot, entry, expected, found, derivation, wrong } = reason;
      const what = t.entry(entryInWords(page, posed, spot, entry), expected, found ?? undefined);
      return `${what} ${derivationInWords(page, derivation, entry, expected)}${wrong > 1 ? ` ${t.later(wrong - 1)}` : ""}`;
    }
    case "altered":
    case "extra":
      return t[reason.why];
    case "forbidden":
      return t.forbidden(own.spot(reason.spot));
    case "misses":
      return t.misses(reason.token, reason.line);
    case "wasteful":
      return t.wasteful(reason.moves);
    case "routes":
    case "answers":
      return t[reason.why](reason.found);
    case "too-large":
      return t.tooLarge(own.size(reason.most));
    case "agrees":
      return t.agrees(reason.answer);
    case "breaks":
      return t.breaks(reason.says, reason.answer);
  }
}

export function unfitInWords(page: Page, unfit: Unfit): string {
  const t = page.say(editorWords);
  if (unfit.why === "too-large") return t.tooLarge(unfit.most.rows, unfit.most.columns);
  return unfit.why === "out-of-reach" ? t.outOfReach(unfit.moves) : t.unfit[unfit.why];
}
