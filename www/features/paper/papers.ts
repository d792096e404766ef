// Documents to print: a sheet of frames, and a worksheet with its answer key.
import type { Asked } from "../../../lib/wasm/stepladder.js";
import { END } from "../../model/position.ts";
import { runName } from "../../ui/narration.ts";
import type { Page } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { questionInWords, reasonInWords, replyInWords } from "../quiz/wording.ts";
import { atStep, onBoard } from "./steps.ts";
import { words } from "./words.ts";

const WORKSHEET_QUESTIONS = 4;

const STYLE = `body{font:15px/1.5 system-ui,sans-serif;color:#1f2430;max-width:52rem;margin:2rem auto;padding:0 1rem;word-break:keep-all}
svg{width:100%;height:auto;max-height:19rem}figure{margin:0;break-inside:avoid}.key{break-before:page}
.grid{display:grid;grid-template-columns:1fr 1fr;gap:1.5rem;margin-top:1.5rem}.blank{display:inline-block;width:11rem;border-bottom:1px solid}`;

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (sign) => ESCAPES[sign] ?? sign);

const tag = (name: string, text: string): string => `<${name}>${escapeHtml(text)}</${name}>`;
const figure = (svg: string, caption: string): string => `<figure>${svg}<figcaption>${caption}</figcaption></figure>`;
const blank = (label: string): string => `<p>${escapeHtml(label)}: <span class="blank"></span></p>`;

function paper(page: Page, body: string[]): Blob {
  const { options } = page.workspace.player.shown.value.doc.value;
  const title = `${page.say(page.puzzle.value.words).name} · ${runName(page, options, [{ ...options }])}`;
  const head = `<!doctype html><html lang="${page.preferences.locale.value}"><meta charset="utf-8">${tag("title", title)}<style>${STYLE}</style>`;
  return new Blob([head, tag("h1", title), ...body, "</html>\n"], { type: "text/html" });
}

export function sheet(page: Page, first: bigint, last: bigint): Blob {
  const frames: string[] = [];
  for (let step = first; step <= last; step++) {
    const place = tag(
      "b",
      page.say(common).position(step + 1n, page.workspace.player.shown.value.run.value.length ?? 0),
    );
    frames.push(
      atStep(page, step, (handle, sentence) => figure(handle.svg({}), `${place}<br>${escapeHtml(sentence)}`)),
    );
  }
  return paper(page, ['<div class="grid">', ...frames, "</div>"]);
}

/** Questions from evenly spaced places in the run. */
function questions(page: Page): Asked[] {
  const length = page.workspace.player.shown.value.run.value.length ?? 0n;
  const asked = Array.from({ length: WORKSHEET_QUESTIONS }, (_, turn) =>
    onBoard(page, (handle) =>
      handle.question(String((length * BigInt(turn + 1)) / BigInt(WORKSHEET_QUESTIONS + 2)), turn),
    ),
  );
  return asked.filter(
    (question, at): question is Asked => question !== undefined && question.step !== asked[at - 1]?.step,
  );
}

export function worksheet(page: Page): Blob {
  const [t, puzzle] = [page.say(words), page.say(page.puzzle.value.words)];
  const [asks, answers]: [string[], string[]] = [[], []];
  for (const asked of questions(page)) {
    const { about, conceal, reply, step } = asked;
    const prompt = `${asks.length + 2}. ${questionInWords(page, asked)}`;
    const look = { conceal, marks: about ? [about] : [] };
    asks.push(
      atStep(page, BigInt(step) - 1n, (handle, sentence) =>
        figure(handle.svg(look), tag("p", sentence) + tag("b", prompt) + blank(t.yourAnswer)),
      ),
    );
    answers.push(
      atStep(page, step, (handle, sentence) =>
        figure(
          handle.svg({}),
          tag("b", `${asks.length + 1}. ${replyInWords(page, reply)}`) + tag("p", reasonInWords(page, asked, sentence)),
        ),
      ),
    );
  }
  const { budget } = page.workspace.doc.value.options;
  const proviso = budget ? tag("p", budget === "unlimited" ? t.noRepair : t.overBudget(budget)) : "";
  const unsolved = atStep(page, 0n, (handle) => handle.svg({ conceal: true }));
  const solved = atStep(page, END, (handle, sentence) => figure(handle.svg({}), tag("b", `1. ${sentence}`)));
  return paper(page, [
    blank(t.name),
    figure(unsolved, tag("b", `1. ${puzzle.task}`) + proviso + blank(t.yourAnswer)),
    `<div class="grid">${asks.join("")}</div>`,
    `<section class="key">${tag("h2", t.key)}${solved}<div class="grid">${answers.join("")}</div></section>`,
  ]);
}
