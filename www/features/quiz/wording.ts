// A question, its answer and the reason, in words. The worksheet uses them too.
import type { Asked, Question, Reply } from "../../../js/lib/wasm/stepladder.js";
import type { Page } from "../../ui/page.ts";
import { words } from "./words.ts";

export function questionInWords(page: Page, { ask, about, arrow, token = 0 }: Asked): string {
  const spot = about ? page.say(page.puzzle.value.words).spot(about) : "";
  return page.say(words).questions[ask]({ spot, arrow: arrow ?? "", token });
}

export function replyInWords(page: Page, reply: Reply): string {
  const t = page.say(words);
  if ("yes" in reply) return reply.yes ? t.yes : t.no;
  if ("spots" in reply) return reply.spots.map(page.say(page.puzzle.value.words).spot).join("; ");
  return reply.numbers.map((number, at) => `${reply.numbers.length === 2 ? `${"↓→"[at]} ` : ""}${number}`).join(", ");
}

/** `sentence` is that of the step which answers the question. It is the reason, unless it speaks of something else. */
export function reasonInWords(page: Page, { ask, reply, token, line }: Question, sentence: string): string {
  const t = page.say(words);
  const no = "yes" in reply && !reply.yes;
  if (token !== undefined && line !== undefined) return t.ends(token, line);
  if (no && ask === "rungs-touch") return t.noneTouch;
  return no && ask === "memo-hit" ? t.notInMemo : sentence;
}
