import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { MISTAKES } from "../../../js/lib/mistakes.ts";
import type { AnswerOpinion, KnownMistake, Options } from "../../../js/lib/wasm/stepladder.js";
import { makeDoc } from "../../model/doc.ts";
import type { Direction } from "../../ui/direction.ts";
import { JobStatus } from "../../ui/job-status.tsx";
import { NUMBER_FIELD } from "../../ui/number-field.ts";
import { type Page, usePage } from "../../ui/page.ts";
import { useJob } from "../../ui/use-job.ts";
import { program } from "../program/index.ts";
import { Counterexamples } from "./counterexamples.ts";
import { MistakeRun } from "./mistake-run.tsx";
import { mistakeText, words } from "./words.ts";

const LARGEST = 10 ** 15 - 1;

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

function Opinion({ opinion, known, choose }: ListProps & { opinion: AnswerOpinion }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const { standing, expected, inContest } = opinion;
  if (standing === "right") return <p class="feedback is-right">{t.isRight}</p>;
  if (standing === "right-in-contest") return <p class="feedback is-right">{t.rightInContest}</p>;
  const found = known.filter(({ id }) => opinion.mistakes.includes(id));
  const hidden = page.workspace.setting.value.hideAnswer;
  return (
    <div class="feedback is-wrong stack">
      <p>
        {t.isWrong} {hidden || (expected === inContest ? t.answerIs(expected) : t.contestAnswerIs(inContest))}{" "}
        {found.length > 0 ? t.matches(found.length) : t.noMatch}
      </p>
      {found.length > 0 && <MistakeList known={found} choose={choose} />}
      <p class="muted small">
        {t.caveat}{" "}
        <button type="button" class="link" onClick={() => page.begin(program)}>
          {t.checkSource}
        </button>
      </p>
    </div>
  );
}

function Diagnosis({ known, choose }: ListProps): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { kind, puzzle, options } = workspace.doc.value;
  const written = workspace.activity.value?.state.said ?? "";
  const said = /^-?\d{1,15}$/.test(written) ? Number(written) : undefined;
  const job = useJob("mistakesGiving", said === undefined ? undefined : [kind, puzzle, said, options]);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    workspace.record({ said: String(Number(new FormData(event.target as HTMLFormElement).get("said"))) });
  };
  return (
    <>
      <form class="row" onSubmit={submit}>
        <label class="field grow">
          {t.says}
          <input name="said" {...NUMBER_FIELD} min={-LARGEST} max={LARGEST} defaultValue={said} required />
        </label>
        <button type="submit">{t.find}</button>
      </form>
      <JobStatus job={job} />
      <div role="status" data-testid="diagnosis">
        {job.value && <Opinion opinion={job.value} known={known} choose={choose} />}
      </div>
    </>
  );
}

export const directMistakes = (page: Page): Direction => ({
  narrator: {
    title: ({ spec }) => {
      // A link may name a mistake that this release does not have.
      const id = spec.value.mistake ?? "";
      return Object.hasOwn(MISTAKES, id) ? page.say(mistakeText(id)).title : undefined;
    },
  },
});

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
    // The first tab holds the listing, with its faulty line.
    workspace.adjust({ runs: mistake && [{ options }, { options, mistake: mistake.id }], tab: undefined });
    workspace.player.first();
    if (mistake) page.own(Counterexamples).openIfHarmless(mistake);
    else page.own(Counterexamples).putBack();
  };
  // A link may name a mistake that this release does not have.
  const stray = gallery.value !== undefined && !chosen && workspace.setting.value.runs !== undefined;
  useLayoutEffect(() => void (stray && choose(undefined)), [stray]);
  if (!gallery.value) return <JobStatus job={gallery} />;
  if (chosen) {
    const back = (): void => {
      choose(undefined);
      page.workspace.engine.turns.afterRender(() =>
        document.querySelector<HTMLElement>(`[data-mistake=${chosen.id}]`)?.focus(),
      );
    };
    return <MistakeRun mistake={chosen} back={back} />;
  }
  return (
    <>
      <Diagnosis known={known} choose={choose} />
      <h3>{t.gallery}</h3>
      <MistakeList known={known} choose={choose} />
    </>
  );
}
