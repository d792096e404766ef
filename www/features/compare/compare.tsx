import { Network } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Options } from "../../../js/lib/wasm/stepladder.js";
import { JobStatus } from "../../ui/job-status.tsx";
import { algorithmName } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";
import type { Practice } from "../../ui/practice.ts";
import type { Pair } from "../../ui/puzzle.ts";
import { Select } from "../../ui/select.tsx";
import { useJob } from "../../ui/use-job.ts";
import { withPractice } from "../../ui/with-practice.ts";
import { tree } from "../tree/index.ts";
import { Chart } from "./chart.tsx";
import { Counts, Row } from "./counts.tsx";
import { words } from "./words.ts";

const isAmong = (own: Options, all: Options): boolean =>
  Object.entries(own).every(([option, value]) => all[option as keyof Options] === value);

function Comparison({ practice, pair }: { practice: Practice; pair: Pair }): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const [{ kind, puzzle }, { comparisons = [], telling }] = [workspace.doc.value, page.puzzle.value];
  const { tally } = practice;
  const job = tally?.job ?? "tokensWalked";
  const tallies = [useJob(job, tally && [puzzle, pair[0]]), useJob(job, tally && [puzzle, pair[1]])];
  const waiting = tallies.find(({ status }) => status !== "done");
  // A link may bring a pair that is not on the list.
  const known = comparisons.findIndex(([a, b]) => isAmong(a, pair[0]) && isAmong(b, pair[1]));
  const pairs = known < 0 ? [...comparisons, pair] : comparisons;
  const names = pairs.map(([a, b], at) => {
    const name = (own: Options, other: Options): string =>
      (a.algorithm === b.algorithm && telling.variant(own, other, page.preferences.locale.value)) ||
      algorithmName(page, own);
    return [String(at), t.versus(name(a, b), name(b, a))] as const;
  });
  const choose = (at: string): void => {
    workspace.adjust({ runs: pairs[Number(at)]?.map((options) => ({ options })) });
    workspace.player.first();
  };
  const chosen = String(known < 0 ? comparisons.length : known);
  return (
    <>
      {!page.hidden.value.includes("pickers") && (
        <Select bare label={t.pair} value={chosen} options={names} onChange={choose} />
      )}
      {workspace.setting.value.tab === tree.id ? (
        <tree.Body />
      ) : (
        <>
          <Counts>{tally && <Row name={page.say(tally.name)} counts={tallies.map(({ value }) => value)} />}</Counts>
          {waiting && <JobStatus job={waiting} />}
          <h3>{t.chart}</h3>
          <Chart kind={kind} pair={pair} own={page.say(practice.words)} />
        </>
      )}
    </>
  );
}

export const Compare = withPractice(({ practice }) => {
  const { workspace, puzzle } = usePage();
  const right = workspace.player.boards.value.filter(({ spec }) => !spec.value.mistake);
  const [a, b] = right.map(({ doc }) => doc.value.options);
  useLayoutEffect(() => {
    if (!b) workspace.adjust({ runs: puzzle.value.comparisons?.[0]?.map((options) => ({ options })) });
  }, [b]);
  return a && b ? <Comparison practice={practice} pair={[a, b]} /> : null;
});

/** Puts both runs' trees in place of the counts. */
export function TreesButton(): JSX.Element {
  const page = usePage();
  const open = page.workspace.setting.value.tab === tree.id;
  const toggle = (): void => page.workspace.adjust({ tab: open ? undefined : tree.id });
  return (
    <div class="group push">
      <button type="button" aria-pressed={open} onClick={toggle}>
        <Network size={18} aria-hidden />
        {page.say(words).trees}
      </button>
    </div>
  );
}
