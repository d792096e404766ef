import { writeFile } from "node:fs/promises";
import { Argument, Command, Option } from "commander";
import { call } from "../lib/engine.ts";
import {
  CODE_LANGUAGES,
  checkParts,
  checkWidth,
  longest,
  PARTS,
  type Subject,
  WIDTHS,
  withFigure,
} from "../lib/figure.ts";
import { MISTAKES, type MistakeText } from "../lib/mistakes.ts";
import { RunBoard } from "../lib/run-board.ts";
import { fullOptions, type Language } from "../lib/wasm/stepladder.js";
import type { Catalogue, Locale } from "../lib/words/catalogue.ts";
import { catalogue } from "../lib/words/catalogue.ts";
import { nameOfRun, runWords } from "../lib/words/telling.ts";
import { TELLINGS } from "../lib/words/tellings.ts";
import * as shared from "./arguments.ts";
import { fileError, print, UsageError } from "./io.ts";
import { language, say } from "./language.ts";
import { KINDS } from "./puzzles.ts";
import { readView, type View } from "./render-view.ts";

interface Flags extends shared.RunOptions {
  step?: bigint | "last";
  parts: string;
  board: "left" | "right" | "both";
  width?: string;
  dark?: boolean;
  language: Locale;
  codeLanguage?: Language;
  output?: string;
}

const noSuchStep = (step: bigint, length: bigint): UsageError =>
  new UsageError(
    say(
      catalogue(
        `There is no step ${step}. This trace has ${length} steps, counted from 0.`,
        `${step}번 단계는 없습니다. 모두 ${length}단계이고 0부터 셉니다.`,
      ),
    ),
  );

function titleOf({ doc, spec: { mistake } }: RunBoard, boards: readonly RunBoard[], locale: Locale): string {
  const texts: Record<string, Catalogue<MistakeText>> = MISTAKES;
  if (mistake) return texts[mistake]?.[locale].title ?? runWords[locale].wrongProgram;
  const others = boards.filter((board) => !board.spec.mistake).map((board) => board.doc.options);
  return nameOfRun(TELLINGS[doc.kind], doc.options, others, locale);
}

function draw({ doc, runs, position, showsSolution, ...view }: View, flags: Flags): string {
  const { board: side, language: locale, dark = false } = flags;
  const step = flags.step === "last" ? undefined : flags.step;
  const width = checkWidth(flags.width && /^\d+$/.test(flags.width) ? Number(flags.width) : flags.width);
  const boards = runs.map(
    ({ options, ...spec }) =>
      new RunBoard({ ...doc, options: fullOptions(doc.kind, { ...doc.options, ...options }) }, spec),
  );
  const subjects = boards.flatMap((board, at): Subject[] => {
    if (side !== "both" && at !== ["left", "right"].indexOf(side)) return [];
    const solution = showsSolution && at === 0 && flags.step === undefined ? board.showingSolution(locale) : undefined;
    const title = boards.length > 1 ? titleOf(board, boards, locale) : undefined;
    return [{ ...(solution ?? board.at(flags.step === "last" ? "end" : String(step ?? position), locale)), title }];
  });
  const handles = subjects.map(({ handle }) => handle);
  const parts = checkParts(flags.parts.split(/\s*,\s*/), handles);
  const length = longest(subjects);
  if (step !== undefined && step >= length) throw noSuchStep(step, length);
  const codeLanguage = flags.codeLanguage ?? view.codeLanguage ?? "python";
  const choice = { parts, width, dark, locale, codeLanguage, hideAnswer: view.hideAnswer };
  return withFigure(TELLINGS[doc.kind], subjects as [Subject], choice, (figure) => figure.svg());
}

export const renderCommand = new Command("render")
  .description(say(catalogue("draw a figure of one step, as SVG", "한 단계의 그림을 SVG로 그리기")))
  .addArgument(
    new Argument(
      "<puzzle|link>",
      say(
        catalogue(
          `${KINDS.join(" or ")}; or a link from Share, in quotes; or - for a link on standard input`,
          `${KINDS.join(" 또는 ")}, 따옴표로 감싼 공유 링크, 또는 -(표준 입력에서 링크 읽기)`,
        ),
      ),
    ),
  )
  .addArgument(shared.fileArgument())
  .addOption(shared.algorithmOption())
  .addOption(shared.budgetOption())
  .addOption(shared.checkOption())
  .addOption(shared.pruneOption())
  .option(
    "--step <step>",
    say(
      catalogue(
        "the step, counted from 0, or last (default: the link's, or the last)",
        "0부터 센 단계 또는 last(기본값: 링크의 단계 또는 마지막)",
      ),
    ),
    (text) => (text === "last" ? text : shared.wholeNumber(text)),
  )
  .option("--parts <list>", say(catalogue(`any of ${PARTS.join(",")}`, `${PARTS.join(",")} 중에서 고른 목록`)), "board")
  .addOption(
    new Option("--board <side>", say(catalogue("for a link with two boards", "판이 둘인 링크에서 그릴 판")))
      .choices(["left", "right", "both"])
      .default("both"),
  )
  .option(
    "--width <pixels>",
    say(
      catalogue(
        `${WIDTHS.least} to ${WIDTHS.most} (default: what suits the puzzle)`,
        `${WIDTHS.least}부터 ${WIDTHS.most}까지(기본값: 퍼즐에 맞는 너비)`,
      ),
    ),
  )
  .option("--dark", say(catalogue("use the dark theme", "어두운 테마 사용")))
  .addOption(
    new Option("--language <name>", say(catalogue("of the figure's words", "그림에 쓸 언어")))
      .choices(["en", "ko"])
      .default(language),
  )
  .addOption(
    new Option(
      "--code-language <name>",
      say(catalogue("of the code (default: the link's, or python)", "코드의 언어(기본값: 링크의 언어 또는 python)")),
    ).choices(CODE_LANGUAGES),
  )
  .option(
    "-o, --output <file>",
    say(catalogue("write to this file, not to standard output", "표준 출력 대신 이 파일에 쓰기")),
  )
  .action(async (source: string, file: string | undefined, flags: Flags) => {
    const { output } = flags;
    const view = await readView(source, file, flags);
    if (flags.board === "right" && view.runs.length < 2) {
      throw new UsageError(
        say(catalogue("--board right needs a link with two boards.", "--board right는 판이 둘인 링크에만 씁니다.")),
      );
    }
    const svg = call(() => draw(view, flags));
    if (output === undefined) return print(svg);
    await writeFile(output, svg).catch((error: unknown) => {
      throw fileError("write", output, error);
    });
    if (/\.(png|gif|jpe?g|webp|pdf)$/i.test(output)) {
      console.error(
        say(
          catalogue(
            `${output} holds SVG, whatever its name. For a PNG or a GIF, use Share on the page.`,
            `${output}: 이름과 달리 내용은 SVG입니다. PNG나 GIF는 화면의 '공유'에서 만드세요.`,
          ),
        ),
      );
    }
  });
