import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { KnownMistake, Options } from "../../../lib/wasm/stepladder.js";
import { makeDoc } from "../../model/doc.ts";
import { JobStatus } from "../../ui/job-status.tsx";
import { usePage } from "../../ui/page.ts";
import { useJob } from "../../ui/use-job.ts";
import { MistakeRun } from "./mistake-run.tsx";
import { mistakeText, words } from "./words.ts";

interface ListProps {
  known: KnownMistake[];
  choose(mistake: KnownMistake): void;
}

function MistakeList({ known, choose }: ListProps): JSX.Element {
  const page = usePage();
  return (
    <ul class="choices">
      {known.map((mistake) => (
        <li key={mistake.id}>
          <button type="button" data-mistake={mistake.id} onClick={() => choose(mistake)}>
            {page.say(mistakeText(mistake.id)).title}
          </button>
        </li>
      ))}
    </ul>
  );
}

function Diagnosis({ known, choose }: ListProps): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { kind, puzzle, options } = workspace.doc.value;
  const [said, setSaid] = useState<number>();
  const isRight = said === workspace.board.run.value.solution?.answer;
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
          {t.says}
          <input name="said" type="number" required />
        </label>
        <button type="submit">{t.find}</button>
      </form>
      <JobStatus job={job} />
      <div role="status" data-testid="diagnosis">
        {said !== undefined && isRight && <p class="feedback is-right">{t.isRight}</p>}
        {job.value && (
          <div class="feedback stack">
            <p>{found.length > 0 ? t.matches : t.noMatch}</p>
            {found.length > 0 && <MistakeList known={found} choose={choose} />}
          </div>
        )}
      </div>
    </>
  );
}

export function Mistakes(): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { kind, puzzle } = workspace.doc.value;
  const gallery = useJob("mistakes", [kind]);
  const known = gallery.value ?? [];
  const chosen = known.find(({ id }) => id === workspace.player.shown.value.spec.value.mistake);
  const choose = (mistake: KnownMistake | undefined): void => {
    // The wrong variants follow the contest, so the right one must too.
    const { options } = makeDoc(workspace.engine, kind, puzzle, { algorithm: mistake?.algorithm } as Options);
    workspace.adjust({ runs: mistake && [{ options }, { options, mistake: mistake.id }] });
    workspace.player.first();
  };
  if (!gallery.value) return <JobStatus job={gallery} />;
  if (chosen) {
    const back = (): void => {
      choose(undefined);
      requestAnimationFrame(() => document.querySelector<HTMLElement>(`[data-mistake=${chosen.id}]`)?.focus());
    };
    return (
      <>
        <button type="button" class="link" onClick={back}>
          ← {t.all}
        </button>
        <MistakeRun mistake={chosen} />
      </>
    );
  }
  return (
    <>
      <Diagnosis known={known} choose={choose} />
      <h3>{t.gallery}</h3>
      <MistakeList known={known} choose={choose} />
    </>
  );
}
