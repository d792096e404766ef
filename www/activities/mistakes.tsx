import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type KnownMistake, mistakes } from "../../lib/wasm/stepladder.js";
import { attempt } from "../engine/engine.ts";
import { useJob } from "../engine/use-job.ts";
import { JobStatus } from "../parts/job-status.tsx";
import { stage } from "../state/workspace.ts";
import { MistakeRun } from "./mistake-run.tsx";
import { mistakeText, t } from "./mistake-words.ts";

interface ListProps {
  known: KnownMistake[];
  choose(mistake: KnownMistake): void;
}

function MistakeList({ known, choose }: ListProps): JSX.Element {
  return (
    <ul class="menu">
      {known.map((mistake) => (
        <li key={mistake.id}>
          <button type="button" data-mistake={mistake.id} onClick={() => choose(mistake)}>
            {mistakeText(mistake.id).title}
          </button>
        </li>
      ))}
    </ul>
  );
}

function Diagnosis({ known, choose }: ListProps): JSX.Element {
  const { kind, puzzle, options } = stage.doc.value;
  const [said, setSaid] = useState<number>();
  const isRight = said === stage.run.value.solution?.answer;
  const job = useJob("mistakesGiving", said === undefined || isRight ? undefined : [kind, puzzle, said, options]);
  const found = known.filter(({ id }) => job.value?.mistakes.includes(id));
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setSaid(Number(new FormData(event.target as HTMLFormElement).get("said")));
  };
  return (
    <>
      <form class="row" onSubmit={submit}>
        <label class="field grow">
          {t.value.says}
          <input name="said" type="number" required />
        </label>
        <button type="submit">{t.value.find}</button>
      </form>
      <JobStatus job={job} />
      <div role="status" data-testid="diagnosis">
        {said !== undefined && isRight && <p class="feedback is-right">{t.value.isRight}</p>}
        {job.value && (
          <div class="feedback stack">
            <p>{found.length > 0 ? t.value.matches : t.value.noMatch}</p>
            {found.length > 0 && <MistakeList known={found} choose={choose} />}
          </div>
        )}
      </div>
    </>
  );
}

export function Mistakes(): JSX.Element {
  const { kind } = stage.doc.value;
  const known = useMemo(() => attempt(() => mistakes(kind)) ?? [], [kind]);
  const [chosen, choose] = useState<KnownMistake>();
  if (chosen) {
    const back = (): void => {
      choose(undefined);
      requestAnimationFrame(() => document.querySelector<HTMLElement>(`[data-mistake=${chosen.id}]`)?.focus());
    };
    return (
      <>
        <button type="button" class="link" onClick={back}>
          ← {t.value.all}
        </button>
        <MistakeRun mistake={chosen} />
      </>
    );
  }
  return (
    <>
      <Diagnosis known={known} choose={choose} />
      <h3>{t.value.gallery}</h3>
      <MistakeList known={known} choose={choose} />
    </>
  );
}
