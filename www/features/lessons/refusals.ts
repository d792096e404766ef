// Why a lesson cannot be opened, in words that name the page and the cause.
import { signal } from "@preact/signals";
import { isInputError } from "../../../js/lib/errors.ts";
import type { LessonFault } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { n } from "../../../js/lib/words/numbers.ts";
import { isLessonError } from "../../engine/engine.ts";
import type { Notice } from "../../ui/notice-list.ts";
import type { Page } from "../../ui/page.ts";
import { unfitInWords } from "../tasks/wording.ts";

const words = catalogue(
  {
    onPage: (page: number, cause: string) => `Page ${page} of this lesson cannot be opened. ${cause}`,
    whole: (cause: string) => `This lesson cannot be opened. ${cause}`,
    "not-json": "Its file is damaged or cut short.",
    "not-a-lesson": "It is not a Stepladder lesson.",
    "link-damaged": "Its link is damaged or cut short. Ask for the lesson as a file.",
    "no-pages": "It has no pages.",
    view: "Its “view” is damaged or cut short.",
    range: "Its range of steps ends before it begins.",
    tooNew: (version: number) =>
      `It is in version ${version} of the format, from a newer Stepladder. Update to open it.`,
    field: (name: string) => `Its “${name}” is missing or is not valid.`,
    task: (cause: string) => `Its task cannot be set there. ${cause}`,
    limit: {
      whole: (most: string) => `It is over the limit of ${most} characters.`,
      pages: (most: string) => `It is over the limit of ${most} pages.`,
      title: (most: string) => `Its title is over the limit of ${most} characters.`,
      text: (most: string) => `Its text is over the limit of ${most} characters.`,
      cells: (most: string) => `With it, the puzzles are over the limit of ${most} cells in all.`,
    },
  },
  {
    onPage: (page, cause) => `이 수업의 ${page}쪽을 열 수 없습니다. ${cause}`,
    whole: (cause) => `이 수업을 열 수 없습니다. ${cause}`,
    "not-json": "파일이 손상되었거나 중간에 잘렸습니다.",
    "not-a-lesson": "Stepladder 수업이 아닙니다.",
    "link-damaged": "링크가 손상되었거나 중간에 잘렸습니다. 수업을 파일로 받아 보세요.",
    "no-pages": "쪽이 하나도 없습니다.",
    view: "“view” 항목이 손상되었거나 중간에 잘렸습니다.",
    range: "단계 범위의 끝이 시작보다 앞에 있습니다.",
    tooNew: (version) => `더 새로운 Stepladder의 형식(버전 ${version})입니다. 업데이트한 뒤 여세요.`,
    field: (name) => `“${name}” 항목이 없거나 올바르지 않습니다.`,
    task: (cause) => `그 자리에는 이 문제를 낼 수 없습니다. ${cause}`,
    limit: {
      whole: (most) => `한도인 ${most}자를 넘습니다.`,
      pages: (most) => `한도인 ${most}쪽을 넘습니다.`,
      title: (most) => `제목이 한도인 ${most}자를 넘습니다.`,
      text: (most) => `설명이 한도인 ${most}자를 넘습니다.`,
      cells: (most) => `이 쪽까지의 퍼즐을 모두 합하면 한도인 ${most}칸을 넘습니다.`,
    },
  },
);

function causeOf(page: Page, fault: LessonFault, cause: unknown): string {
  const t = page.say(words);
  switch (fault.code) {
    case "too-new":
      return t.tooNew(fault.version);
    case "limit":
      return t.limit[fault.of](n(fault.most));
    case "field":
      return t.field(fault.name);
    case "view":
      return isInputError(cause) && cause.code === "link-damaged" ? t.view : page.describe(cause);
    case "unfit":
      return t.task(unfitInWords(page, fault.unfit));
    default:
      return t[fault.code];
  }
}

export function describeLessonError(page: Page, error: unknown): string {
  if (!isLessonError(error)) return page.describe(error);
  const [t, cause] = [page.say(words), causeOf(page, error.fault, error.cause)];
  return error.page === undefined ? t.whole(cause) : t.onPage(error.page + 1, cause);
}

/** Refusals stay until another lesson is brought. */
export class Refusals {
  readonly round = signal(0);
}

/** `name` is that of the file. */
export function tellRefusal(page: Page, error: unknown, name?: string, action?: Notice["action"]): void {
  const { round } = page.own(Refusals);
  const told = round.peek();
  const text = (): string => `${name ? `${name}: ` : ""}${describeLessonError(page, error)}`;
  page.notices.add({ text, action, holds: () => round.value === told });
}
