import type { JSX } from "preact";
import type { Reply, Spot } from "../../lib/wasm/stepladder.js";
import { t as board } from "../messages/board.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { stage } from "../state/workspace.ts";
import { t } from "./quiz-words.ts";

const numberLabels = (count: number): string[] =>
  count === 2 ? [`↓ ${board.value.keys.down}`, `→ ${board.value.keys.right}`] : [t.value.number];

export function replyInWords(reply: Reply): string {
  if ("yes" in reply) return reply.yes ? t.value.yes : t.value.no;
  if ("spots" in reply) return reply.spots.map(PUZZLES[stage.doc.value.kind].words().spot).join(", ");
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
  if ("yes" in right) {
    return (
      <div class="row">
        {[true, false].map((yes) => (
          <button key={yes} type="button" class="grow" onClick={() => give({ yes })}>
            {replyInWords({ yes })}
          </button>
        ))}
      </div>
    );
  }
  if ("spots" in right) {
    if (!picked) return null;
    return (
      <div class="row">
        <span class="muted grow">{replyInWords({ spots: picked })}</span>
        <button type="button" class="primary" disabled={picked.length === 0} onClick={() => give({ spots: picked })}>
          {t.value.submit}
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
      {numberLabels(right.numbers.length).map((label) => (
        <label key={label} class="field grow">
          {label}
          <input name="number" type="number" min={0} required />
        </label>
      ))}
      <button type="submit" class="primary">
        {t.value.submit}
      </button>
    </form>
  );
}
