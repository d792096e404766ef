import type { JSX } from "preact";
import type { Reply, Spot } from "../../../js/lib/wasm/stepladder.js";
import { usePage } from "../../ui/page.ts";
import { replyInWords } from "./wording.ts";
import { words } from "./words.ts";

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
      <div class="row quiz-yes-no">
        {[true, false].map((yes) => (
          <button key={yes} type="button" onClick={() => give({ yes })}>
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
          <input name="number" type="number" inputMode="numeric" min={0} max={999_999_999} required />
        </label>
      ))}
      <button type="submit" class="primary">
        {t.submit}
      </button>
    </form>
  );
}
