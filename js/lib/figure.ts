// What goes into a figure. The page, the library and the command all come here, and Rust sets it on the sheet.
import { badOption, isInputError } from "./errors.ts";
import { split } from "./position.ts";
import type {
  BoardHandle,
  FigureColumn,
  FigureHandle,
  FigurePlan,
  Finding,
  Frame,
  Language,
  Options,
  TreeSign,
} from "./wasm/stepladder.js";
import type { Locale } from "./words/catalogue.ts";
import { runWords, type Telling } from "./words/telling.ts";
import { noCallsYet, treeSigns } from "./words/tree.ts";

export const PARTS = ["board", "puzzle", "tree", "code", "sentence", "legend"] as const;
/** `puzzle` is the board with nothing of the run on it. */
export type FigurePart = (typeof PARTS)[number];

export const CODE_LANGUAGES: readonly Language[] = ["python", "cpp", "java"];
export const WIDTHS = { least: 320, most: 4000 };
/** A run's last step gives the answer, the one before checks it, and the one before that puts it on the board. */
export const TELLING_STEPS = 3n;

/** A run, whose board stands at the step to draw. */
export interface Subject {
  handle: BoardHandle;
  options: Options;
  /** Absent if there is no run, or something else stands on the board. */
  frame?: Frame;
  length?: bigint;
  isProgram?: boolean;
  /** Of two runs, a wrong one has the code to read. */
  isMistake?: boolean;
  title?: string;
  sentence: string;
  /** For a frame of an animation. */
  film?: Film;
}

/** What every frame of an animation keeps room for, so that all have one size. */
export interface Film {
  /** The longest. */
  sentence: string;
  finding?: Finding["kind"];
}

export interface Choice {
  parts: readonly FigurePart[];
  width?: number;
  dark: boolean;
  locale: Locale;
  codeLanguage: Language;
  hideAnswer?: boolean;
  /** Hides what would answer a quiz's question. */
  conceal?: boolean;
}

export const findingAt = (frame: Frame | undefined): Finding["kind"] | undefined =>
  frame && "finding" in frame.step ? frame.step.finding?.kind : undefined;

export const givesAnswer = ({ frame, length = 0n }: Pick<Subject, "frame" | "length">): boolean =>
  frame !== undefined && split(frame.position).step + TELLING_STEPS >= length;

/** The number of steps in the longest of these runs. */
export const longest = (runs: readonly { length?: bigint }[]): bigint =>
  runs.reduce((most, { length = 0n }) => (length > most ? length : most), 0n);

function signsOf(telling: Telling, { options, isProgram, frame, film }: Subject): string[] {
  // A learner's program is none of the algorithms, and is drawn as the usual one is.
  if (!isProgram) return telling.legend(options);
  return film ? [...telling.legend({}), ...telling.legend({}, film.finding)] : telling.legend({}, findingAt(frame));
}

function plan(telling: Telling, subjects: readonly Subject[], choice: Choice): FigurePlan {
  const { parts, width, dark, locale, conceal = false, hideAnswer = false } = choice;
  const has = (part: FigurePart): boolean => parts.includes(part);
  const { withheld } = runWords[locale];
  const coded = subjects.find(({ isMistake }) => isMistake) ?? subjects[0];
  const column = (subject: Subject): FigureColumn => {
    const hides = hideAnswer && givesAnswer(subject);
    return {
      title: subject.title,
      bare: hides,
      tree: has("tree") && subject.handle.hasTree(),
      noTree: hides ? withheld : noCallsYet[locale],
      code: has("code") && subject === coded ? choice.codeLanguage : undefined,
      sentence: has("sentence") ? (hides ? withheld : subject.sentence) : undefined,
      roomFor: subject.film?.sentence,
    };
  };
  // A run beside a learner's program only follows it, and numbers its steps in another way.
  const counted = subjects[0]?.isProgram ? subjects.slice(0, 1) : subjects;
  const reached = longest(counted.map(({ frame }) => ({ length: frame && split(frame.position).step + 1n })));
  const columns = has("puzzle") ? [{ bare: true }] : subjects.map(column);
  const [boards, trees] = [has("board") || has("puzzle"), columns.some(({ tree }: FigureColumn) => tree)];
  const signs = new Set(has("legend") && (boards || !trees) ? subjects.flatMap((each) => signsOf(telling, each)) : []);
  return {
    width,
    dark,
    korean: locale === "ko",
    conceal,
    hideAnswer,
    boards,
    columns,
    animated: subjects.some(({ film }) => film !== undefined),
    place: has("sentence") && reached > 0n ? runWords[locale].position(reached, longest(counted)) : undefined,
    legend: [...signs].map((sign) => [sign, telling.signs[sign]?.[locale] ?? sign]),
    treeLegend: has("legend") && trees ? (Object.entries(treeSigns[locale]) as [TreeSign, string][]) : [],
  };
}

/** Lends the figure to `use`. It calls into wasm, so the caller guards against a trap. */
export function withFigure<T>(
  telling: Telling,
  subjects: readonly [Subject, ...Subject[]],
  choice: Choice,
  use: (figure: FigureHandle) => T,
): T {
  const [first, second = first] = subjects;
  const figure = first.handle.figure(second.handle, plan(telling, subjects, choice));
  try {
    const result = use(figure);
    figure.free();
    return result;
  } catch (error) {
    // After any other error the instance is dropped whole, and must not be called.
    if (isInputError(error)) figure.free();
    throw error;
  }
}

/** Refuses parts that make no figure of these runs. */
export function checkParts(parts: unknown, handles: readonly BoardHandle[]): FigurePart[] {
  if (!Array.isArray(parts) || parts.length === 0)
    throw badOption("list of parts", parts, '["board"], ["board", "tree"], …');
  for (const part of parts) if (!PARTS.includes(part)) throw badOption("part", part, PARTS.join(", "));
  if (parts.includes("puzzle") && parts.some((part) => part !== "puzzle" && part !== "legend")) {
    throw badOption("parts", parts, "puzzle alone, or with legend");
  }
  if (parts.includes("tree") && !handles.some((handle) => handle.hasTree())) {
    throw badOption("part", "tree", "tree only for a run that makes calls");
  }
  return parts;
}

export function checkWidth(width: unknown): number | undefined {
  if (width === undefined || width === null) return undefined;
  if (typeof width === "number" && Number.isInteger(width) && width >= WIDTHS.least && width <= WIDTHS.most)
    return width;
  throw badOption("width", width, `${WIDTHS.least} to ${WIDTHS.most}`);
}
