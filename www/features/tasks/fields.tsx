// The answer to a question: typed, chosen with a button, or picked on the board.
import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import type { Spot } from "../../../js/lib/wasm/stepladder.js";
import { usePicker } from "../../ui/board/listening.ts";
import { NUMBER_FIELD } from "../../ui/number-field.ts";
import { usePage } from "../../ui/page.ts";
import { isUnreadable, type Replying, readEntry } from "./answering.ts";
import { questionWords } from "./question-words.ts";
import { Picks } from "./spots.tsx";
import "./tasks.css";

function YesOrNo({ answer, readOnly, give }: Replying): JSX.Element {
  const t = usePage().say(questionWords);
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

export function NotWhole(): JSX.Element {
  return (
    <p class="error small not-whole" role="alert">
      {usePage().say(questionWords).notWhole}
    </p>
  );
}

function Numbers({ posed: { model }, answer, feedback, readOnly, draft, give }: Replying): JSX.Element {
  const t = usePage().say(questionWords);
  const isPair = model && "numbers" in model && model.numbers.length === 2;
  const given = answer && "numbers" in answer ? answer.numbers : [];
  const [isUnread, setUnread] = useState(false);
  const handOver = (to: typeof give) => (event: TargetedEvent<HTMLFormElement>) => {
    event.preventDefault();
    const fields = [...event.currentTarget.querySelectorAll("input")];
    const numbers = fields.map(({ value }) => readEntry(value));
    // A minus is on its way to being a number.
    setUnread(!("data" in event && event.data === "-") && fields.some(isUnreadable));
    to(numbers.some((number) => number !== null) ? { numbers } : undefined);
  };
  return (
    <form class="row task-numbers" onInput={handOver(draft)} onSubmit={handOver(give)}>
      {(isPair ? t.ways : [t.number]).map((label, at) => (
        <label key={label}>
          {isPair && label}
          <input
            name="number"
            {...NUMBER_FIELD}
            aria-label={label}
            placeholder={isPair || readOnly ? undefined : label}
            defaultValue={given[at] ?? ""}
            readOnly={readOnly}
            required={feedback}
          />
        </label>
      ))}
      {feedback && !readOnly && <button type="submit">{t.submit}</button>}
      {isUnread && <NotWhole />}
    </form>
  );
}

/** A question is about the given puzzle, so a tap on the board draws nothing. */
function Subject({ about }: { about: Spot | undefined }): null {
  usePicker(() => {}, about ? [about] : []);
  return null;
}

export function ReplyForm(props: Replying): JSX.Element {
  const { model, question } = props.posed;
  if (model && "spots" in model) return <Picks {...props} />;
  return (
    <>
      <Subject about={question?.about} />
      {model && "yes" in model ? <YesOrNo {...props} /> : <Numbers {...props} />}
    </>
  );
}
