import type { JSX } from "preact";
import type { Reply, Spot } from "../../../lib/wasm/stepladder.js";
import { type Page, usePage } from "../../ui/page.ts";
import { words } from "./words.ts";

export function replyInWords(page: Page, reply: Reply): string {
  const t = page.say(words);
  if ("yes" in reply) return reply.yes ? t.yes : t.no;
  if ("spots" in reply) return reply.spots.map(page.say(page.puzzle.value.words).spot).join(", ");
  return reply.numbers.map((number, at) => `${reply.numbers.length === 2 ? `${"↓→"[at]} ` : ""}${number}`).join(", ");
}

export function sameReply(a: Reply, b: Reply): boolean {
  const key = (reply: Reply): string =>
    JSON.stringify("spots" in reply ? reply.spots.map(({ row, column }) => `${row},${column}`).sort() : reply);
  return key(a) === key(b);
}

interface Props {
  /** Only its shape is used. */
  right: Reply;
  /** For a question that takes several spots: those chosen so far. */
  picked: Spot[] | undefined;
  give(reply: Reply): void;
}

export function ReplyForm({ right, picked, give }: Props): JSX.Element | null {
  const page = usePage();
  const t = page.say(words);
  if ("yes" in right) {
    return (
      <div class="row">
        {[true, false].map((yes) => (
          <button key={yes} type="button" class="grow" onClick={() => give({ yes })}>
            {replyInWords(page, { yes })}
          </button>
        ))}
      </div>
    );
  }
  if ("spots" in right) {
    if (!picked) return null;
    return (
      <div class="row">
        <span class="muted grow">{replyInWords(page, { spots: picked })}</span>
        <button type="button" class="primary" disabled={picked.length === 0} onClick={() => give({ spots: picked })}>
          {t.submit}
        </button>
      </div>
    );
  }
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    give({ numbers: new FormData(event.target as HTMLFormElement).getAll("number").map(Number) });
  };
  return (
    <form class="row" onSubmit={submit}>
      {(right.numbers.length === 2 ? t.ways : [t.number]).map((label) => (
        <label key={label} class="field grow">
          {label}
          <input name="number" type="number" min={0} required />
        </label>
      ))}
      <button type="submit" class="primary">
        {t.submit}
      </button>
    </form>
  );
}
