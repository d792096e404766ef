import type { JSX } from "preact";
import type { Options } from "../../../lib/wasm/stepladder.js";
import { JobStatus } from "../../ui/job-status.tsx";
import { algorithmName } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";
import { Select } from "../../ui/select.tsx";
import { useJob } from "../../ui/use-job.ts";
import { Chart } from "./chart.tsx";
import { Counts, Row } from "./counts.tsx";
import { words } from "./words.ts";

export function Compare(): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const [{ kind, puzzle, options }, { comparisons, variant }] = [workspace.doc.value, page.puzzle.value];
  const shown = JSON.stringify(workspace.setting.value.runs?.map((run) => run.options));
  const pair = comparisons.find((each) => JSON.stringify(each) === shown) ?? comparisons[0];
  const walks = (own: Options): [Uint8Array, Options] | undefined =>
    kind === "ladder" ? [puzzle, { ...options, ...own }] : undefined;
  const walked = [useJob("tokensWalked", walks(pair[0])), useJob("tokensWalked", walks(pair[1]))];
  const waiting = walked.find(({ status }) => status !== "done");
  const names = comparisons.map(([a, b], at) => {
    const name = (own: Options): string =>
      (a.algorithm === b.algorithm && variant(own, page.preferences.locale.value)) || algorithmName(page, own);
    return [String(at), t.versus(name(a), name(b))] as const;
  });
  const choose = (at: string): void => {
    workspace.adjust({ runs: comparisons[Number(at)]?.map((own) => ({ options: own })) });
    workspace.player.first();
  };
  return (
    <>
      <Select bare label={t.pair} value={String(comparisons.indexOf(pair))} options={names} onChange={choose} />
      <Counts>{kind === "ladder" && <Row name={t.walked} counts={walked.map(({ value }) => value)} />}</Counts>
      {waiting && <JobStatus job={waiting} />}
      <h3>{t.chart}</h3>
      <Chart kind={kind} pair={pair} />
    </>
  );
}
