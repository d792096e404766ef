// Documents to print: a sheet of frames, and a worksheet with its answer key.
import type { Asked } from "../../lib/wasm/stepladder.js";
import { replyInWords } from "../activities/quiz-reply.tsx";
import { t as quiz } from "../activities/quiz-words.ts";
import { t as common } from "../messages/common.ts";
import { t as transport } from "../messages/transport.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { END } from "../state/position.ts";
import { locale } from "../state/preferences.ts";
import { stage } from "../state/workspace.ts";
import { atStep, onBoard, sentenceAt } from "./steps.ts";
import { type Range, stepCount, type Task } from "./task.ts";
import { t } from "./words.ts";

const WORKSHEET_QUESTIONS = 4;

const STYLE = `body{font:15px/1.5 system-ui,sans-serif;color:#1f2430;max-width:52rem;margin:2rem auto;padding:0 1rem;word-break:keep-all}
svg{width:100%;height:auto;max-height:19rem}figure{margin:0;break-inside:avoid}.key{break-before:page}
.grid{display:grid;grid-template-columns:1fr 1fr;gap:1.5rem;margin-top:1.5rem}.blank{display:inline-block;width:11rem;border-bottom:1px solid}`;

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (sign) => ESCAPES[sign] ?? sign);

const tag = (name: string, text: string): string => `<${name}>${escapeHtml(text)}</${name}>`;
const figure = (svg: string, caption: string): string => `<figure>${svg}<figcaption>${caption}</figcaption></figure>`;
const blank = (label: string): string => `<p>${escapeHtml(label)}: <span class="blank"></span></p>`;

function paper(body: string[]): Blob {
  const title = `${common.value.kinds[stage.doc.value.kind]} · ${stage.title()}`;
  const head = `<!doctype html><html lang="${locale.value}"><meta charset="utf-8">${tag("title", title)}<style>${STYLE}</style>`;
  return new Blob([head, tag("h1", title), ...body, "</html>\n"], { type: "text/html" });
}

export async function sheet(task: Task, range: Range): Promise<Blob> {
  const frames: string[] = [];
  for (let step = range.first; step <= range.last; step++) {
    await task.progress(frames.length, stepCount(range));
    const place = tag("b", transport.value.position(step + 1n, stage.run.value.length ?? 0));
    frames.push(
      atStep(step, (board, moment) => figure(board.svg({}), `${place}<br>${escapeHtml(sentenceAt(moment))}`)),
    );
  }
  return paper(['<div class="grid">', ...frames, "</div>"]);
}

/** Questions from evenly spaced places in the run. */
function questions(): Asked[] {
  const length = stage.run.value.length ?? 0n;
  const asked = Array.from({ length: WORKSHEET_QUESTIONS }, (_, turn) =>
    onBoard((board) => board.question(String((length * BigInt(turn + 1)) / BigInt(WORKSHEET_QUESTIONS + 2)), turn)),
  );
  return asked.filter(
    (question, at): question is Asked => question !== undefined && question.step !== asked[at - 1]?.step,
  );
}

export async function worksheet(task: Task): Promise<Blob> {
  const words = PUZZLES[stage.doc.value.kind].words();
  const [asks, answers]: [string[], string[]] = [[], []];
  for (const { ask, about, token, reply, step } of questions()) {
    await task.progress(asks.length, WORKSHEET_QUESTIONS);
    const prompt = `${asks.length + 2}. ${quiz.value.questions[ask](about ? words.spot(about) : "", token)}`;
    const look = { conceal: ask === "check-passes" || ask === "destination", marks: about ? [about] : [] };
    asks.push(
      atStep(BigInt(step) - 1n, (board, moment) =>
        figure(board.svg(look), tag("p", sentenceAt(moment)) + tag("b", prompt) + blank(t.value.yourAnswer)),
      ),
    );
    answers.push(
      atStep(step, (board, moment) =>
        figure(board.svg({}), tag("b", `${asks.length + 1}. ${replyInWords(reply)}`) + tag("p", sentenceAt(moment))),
      ),
    );
  }
  const { budget } = stage.doc.value.options;
  const proviso = budget ? tag("p", budget === "unlimited" ? t.value.noRepair : t.value.overBudget(budget)) : "";
  const unsolved = atStep(0n, (board) => board.svg({ conceal: true }));
  const solved = atStep(END, (board, moment) => figure(board.svg({}), tag("b", `1. ${sentenceAt(moment)}`)));
  return paper([
    blank(t.value.name),
    figure(unsolved, tag("b", `1. ${words.task}`) + proviso + blank(t.value.yourAnswer)),
    `<div class="grid">${asks.join("")}</div>`,
    `<section class="key">${tag("h2", t.value.key)}${solved}<div class="grid">${answers.join("")}</div></section>`,
  ]);
}
