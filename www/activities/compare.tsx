import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Counter, Options } from "../../lib/wasm/stepladder.js";
import { useJob } from "../engine/use-job.ts";
import { t as common } from "../messages/common.ts";
import { Big } from "../parts/big.tsx";
import { JobStatus } from "../parts/job-status.tsx";
import { Select } from "../parts/select.tsx";
import { PUZZLES, runName } from "../puzzles/index.ts";
import { Stage } from "../state/stage.ts";
import { comparison } from "../state/ui.ts";
import { player, setOptions, stage } from "../state/workspace.ts";
import { Chart } from "./chart.tsx";
import { t } from "./compare-words.ts";
import { useSecondStage } from "./second-stage.ts";

function Row({ name, counts }: { name: string; counts: (bigint | string | undefined)[] }): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      {counts.map((count, which) => (
        <td key={which}>{count === undefined ? "–" : <Big count={count} />}</td>
      ))}
    </tr>
  );
}

function RunningRows(): JSX.Element {
  const totals = player.stages.value.map(({ moment }) => moment.value?.step.totals ?? {});
  const counters = [...new Set(totals.flatMap(Object.keys))] as Counter[];
  return (
    <>
      {counters.map((counter) => (
        <Row
          key={counter}
          name={t.value.soFar(common.value.counters[counter])}
          counts={totals.map((each) => each[counter])}
        />
      ))}
    </>
  );
}

/** The counts of the two runs on the board. */
export function Counts({ children }: { children?: ComponentChildren }): JSX.Element {
  const stages = player.stages.value;
  return (
    <table class="counts" data-testid="counts">
      <thead>
        <tr>
          <td />
          {stages.map((each) => (
            <th key={each} scope="col">
              {each.title()}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <Row name={t.value.allSteps} counts={stages.map(({ run }) => run.value.length)} />
        {children}
        <RunningRows />
      </tbody>
    </table>
  );
}

export function Compare(): JSX.Element {
  const { kind, puzzle, options } = stage.doc.value;
  const pairs = PUZZLES[kind].comparisons;
  const pair = pairs[comparison.value] ?? pairs[0];
  useLayoutEffect(() => setOptions(pair[0]), [pair]);
  useSecondStage(JSON.stringify(pair), pair[1], (doc) => new Stage(doc));
  const walks = (own: Options): [Uint8Array, Options] | undefined =>
    kind === "ladder" ? [puzzle, { ...options, ...own }] : undefined;
  const walked = [useJob("tokensWalked", walks({})), useJob("tokensWalked", walks(pair[1]))];
  const waiting = walked.find(({ status }) => status !== "done");
  const names = pairs.map(([a, b], at) => {
    const name = (own: Options): string =>
      a.algorithm === b.algorithm ? common.value.checks[own.check as "full"] : runName(kind, own);
    return [String(at), t.value.versus(name(a), name(b))] as const;
  });
  const choose = (at: string): void => {
    comparison.value = Number(at);
  };
  return (
    <>
      <Select bare label={t.value.pair} value={String(comparison.value)} options={names} onChange={choose} />
      <Counts>{kind === "ladder" && <Row name={t.value.walked} counts={walked.map(({ value }) => value)} />}</Counts>
      {waiting && <JobStatus job={waiting} />}
      <h3>{t.value.chart}</h3>
      <Chart kind={kind} pair={pair} />
    </>
  );
}
