// Answers that are typed, or chosen with a button.
import type { JSX, TargetedEvent } from "preact";
import { usePage } from "../../ui/page.ts";
import { words as quizWords } from "../quiz/words.ts";
import { type Answering, readEntry } from "./answering.ts";

export function YesOrNo({ answer, readOnly, give }: Answering): JSX.Element {
  const t = usePage().say(quizWords);
  const chosen = answer && "yes" in answer ? answer.yes : undefined;
  return (
    <fieldset class="row task-yes-no" aria-label={t.number}>
      {[true, false].map((yes) => (
        <button key={yes} type="button" aria-pressed={chosen === yes} onClick={() => readOnly || give({ yes })}>
          {yes ? t.yes : t.no}
        </button>
      ))}
    </fieldset>
  );
}

export function Numbers({ posed: { model }, answer, feedback, readOnly, draft, give }: Answering): JSX.Element {
  const t = usePage().say(quizWords);
  const isPair = model && "numbers" in model && model.numbers.length === 2;
  const given = answer && "numbers" in answer ? answer.numbers : [];
  const handOver = (to: typeof give) => (event: TargetedEvent<HTMLFormElement>) => {
    event.preventDefault();
    const numbers = new FormData(event.currentTarget).getAll("number").map((text) => readEntry(String(text)));
    to(numbers.some((number) => number !== null) ? { numbers } : undefined);
  };
  return (
    <form class="row task-numbers" onInput={handOver(draft)} onSubmit={handOver(give)}>
      {(isPair ? t.ways : [t.number]).map((label, at) => (
        <label key={label}>
          {isPair && label}
          <input
            name="number"
            type="number"
            aria-label={label}
            placeholder={isPair || readOnly ? undefined : label}
            defaultValue={given[at] ?? ""}
            readOnly={readOnly}
            required={feedback}
          />
        </label>
      ))}
      {feedback && !readOnly && <button type="submit">{t.submit}</button>}
    </form>
  );
}
