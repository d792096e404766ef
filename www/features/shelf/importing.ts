// Takes in a shelf file, and says what came of it.
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { n, some } from "../../../js/lib/words/numbers.ts";
import type { Page } from "../../ui/page.ts";
import { type Imported, importShelf, type SectionName, type Tally } from "./file.ts";

const ENGLISH: Record<SectionName, [one: string, many: string]> = {
  lessons: ["lesson", "lessons"],
  homework: ["homework", "sets of homework"],
  handIns: ["hand-in", "hand-ins"],
  damaged: ["note of a damaged hand-in", "notes of damaged hand-ins"],
  work: ["answer sheet", "answer sheets"],
  programs: ["program", "programs"],
  puzzles: ["puzzle", "puzzles"],
  drawings: ["drawing", "drawings"],
  sketches: ["changed example", "changed examples"],
  finished: ["finished lesson", "finished lessons"],
  progress: ["place in a lesson", "places in lessons"],
};

const KOREAN: Record<SectionName, string> = {
  lessons: "수업",
  homework: "숙제",
  handIns: "제출물",
  damaged: "손상된 제출물 기록",
  work: "숙제 답안",
  programs: "프로그램",
  puzzles: "퍼즐",
  drawings: "그림",
  sketches: "고친 예제",
  finished: "마친 수업",
  progress: "수업 진도",
};

type Counts = [SectionName, number][];
const heading = (name: SectionName): string => ENGLISH[name][1].replace(/^./, (first) => first.toUpperCase());

const words = catalogue(
  {
    "not-a-shelf": "This file was not exported from Saved, or it is damaged. Nothing has changed.",
    "too-new": "This file is from a newer Stepladder. Update Stepladder to open it.",
    nothing: "Nothing was added.",
    added: (counts: Counts) => `Added ${counts.map(([name, count]) => some(count, ...ENGLISH[name])).join(", ")}.`,
    known: (name: SectionName, count: number) => `${heading(name)} already there: ${n(count)}.`,
    other: (name: SectionName, count: number) =>
      `${heading(name)} with other answers than those here, which stay: ${n(count)}.`,
    damaged: (name: SectionName, count: number) => `${heading(name)} damaged or too new, and left out: ${n(count)}.`,
    unsaved: (name: SectionName, count: number) => `${heading(name)} that could not be saved: ${n(count)}.`,
  },
  {
    "not-a-shelf": "Stepladder 보관함 파일이 아니거나 손상되었습니다. 보관함은 그대로입니다.",
    "too-new": "더 새로운 Stepladder의 보관함 파일입니다. 업데이트한 뒤 여세요.",
    nothing: "새로 넣은 것이 없습니다.",
    added: (counts) => `${counts.map(([name, count]) => `${KOREAN[name]} ${n(count)}개`).join(", ")}를 넣었습니다.`,
    known: (name, count) => `이미 있는 ${KOREAN[name]}: ${n(count)}개.`,
    other: (name, count) => `여기 있는 답과 달라서 그 답은 그대로 둔 ${KOREAN[name]}: ${n(count)}개.`,
    damaged: (name, count) => `손상되었거나 더 새로운 형식이라 뺀 ${KOREAN[name]}: ${n(count)}개.`,
    unsaved: (name, count) => `저장하지 못한 ${KOREAN[name]}: ${n(count)}개.`,
  },
);

function inWords(page: Page, outcome: Imported): string {
  const t = page.say(words);
  if (typeof outcome === "string") return t[outcome];
  const counts = (of: keyof Tally): Counts =>
    outcome.flatMap(([name, tally]): Counts => (tally[of] > 0 ? [[name, tally[of]]] : []));
  const rest = (["known", "other", "damaged", "unsaved"] as const).flatMap((of) =>
    counts(of).map((each) => t[of](...each)),
  );
  return [counts("added").length > 0 ? t.added(counts("added")) : t.nothing, ...rest].join(" ");
}

/** It needs the full module. */
export function importAndTell(page: Page, text: string, name?: string): void {
  if (!page.store) return;
  const outcome = importShelf(page.workspace.engine, page.store, text);
  const named = name && typeof outcome === "string" ? `${name}: ` : "";
  page.notices.add({ text: () => named + inWords(page, outcome) });
}
