// What `render` is asked to draw: a puzzle's text with options, or a link.

import { call } from "../lib/engine.ts";
import {
  type Doc,
  decodeLink,
  identify,
  type Kind,
  type Language,
  parse,
  type RunSpec,
} from "../lib/wasm/stepladder.js";
import { catalogue } from "../lib/words/catalogue.ts";
import * as shared from "./arguments.ts";
import { readText, UsageError } from "./io.ts";
import { say } from "./language.ts";
import { KINDS } from "./puzzles.ts";

/** These put nothing on the boards but their runs. */
const DRAWN_ACTIVITIES = ["compare", "mistakes"];

export interface View {
  doc: Doc;
  runs: readonly RunSpec[];
  position: string;
  codeLanguage?: Language;
  showsSolution?: boolean;
  hideAnswer?: boolean;
}

function viewOfLink(link: string): View {
  const { kind, puzzle, options, position, setting } = call(() => decodeLink(link));
  const { runs = [{}], activity, language, overlay, hideAnswer } = setting;
  if (runs.some(({ program }) => program)) {
    throw new UsageError(
      say(
        catalogue(
          "This link shows a learner's program, which render does not run. Open it, and use Share there.",
          "이 링크는 학습자의 프로그램을 보여 주는데, render는 프로그램을 실행하지 않습니다. 링크를 열고 '공유'를 쓰세요.",
        ),
      ),
    );
  }
  if (activity && !DRAWN_ACTIVITIES.includes(activity.name)) {
    console.error(
      say(
        catalogue(
          "This link opens Why?, a quiz or a game, and render draws only its step. For what that shows, open it and use Share.",
          "이 링크는 '왜?', 퀴즈 또는 도전을 여는데, render는 그 단계만 그립니다. 화면 그대로의 그림은 링크를 열고 '공유'에서 만드세요.",
        ),
      ),
    );
  }
  return {
    doc: { kind, puzzle, options },
    runs,
    position,
    codeLanguage: language === "pseudocode" ? undefined : language,
    showsSolution: overlay === "answer",
    hideAnswer,
  };
}

export async function readView(source: string, file: string | undefined, flags: shared.RunOptions): Promise<View> {
  const kind = KINDS.find((known) => known === source);
  if (kind) {
    const options = shared.runOptions(kind, flags);
    const text = await readText(file);
    return { doc: { kind, puzzle: call(() => parse(kind, text)), options }, runs: [{}], position: "end" };
  }
  const text = source === "-" ? await readText(source) : source;
  const found = call(() => identify(text, KINDS[0] as Kind));
  if (typeof found === "string" || !("link" in found)) {
    const shown = JSON.stringify(text.trim().slice(0, 40));
    throw new UsageError(
      say(
        catalogue(
          `${shown} is neither a puzzle (${KINDS.join(", ")}) nor a Stepladder link.`,
          `${shown}: 퍼즐 종류(${KINDS.join(", ")})도 Stepladder 링크도 아닙니다.`,
        ),
      ),
    );
  }
  if ((file ?? flags.algorithm ?? flags.budget ?? flags.check ?? flags.prune) !== undefined) {
    throw new UsageError(
      say(
        catalogue(
          "A link holds its own puzzle and options. Leave out the file, --algorithm, --budget, --check and --prune.",
          "링크에는 퍼즐과 옵션이 들어 있습니다. 파일과 --algorithm, --budget, --check, --prune은 빼세요.",
        ),
      ),
    );
  }
  return viewOfLink(found.link);
}
