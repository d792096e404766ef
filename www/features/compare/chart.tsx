import type { JSX } from "preact";
import type { Growth, GrowthPoint, Kind, Outlook } from "../../../js/lib/wasm/stepladder.js";
import { power } from "../../../js/lib/words/numbers.ts";
import { LANGUAGES } from "../../model/view.ts";
import { JobStatus } from "../../ui/job-status.tsx";
import { runName } from "../../ui/narration.ts";
import { usePage, useWords } from "../../ui/page.ts";
import type { PracticeWords } from "../../ui/practice.ts";
import type { Pair } from "../../ui/puzzle.ts";
import { useJob } from "../../ui/use-job.ts";
import { words } from "./words.ts";

/** Larger sizes are given in words: on the chart they would flatten the rest. */
const LARGEST_PLOTTED = 30;
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 350, 10, 190];

const log = (work: string): number => work.length - 1 + Math.log10(Number(`${work[0]}.${work.slice(1, 9)}`));

const nameOf = ({ language }: Outlook): string => LANGUAGES[language];

function Plot({ axis, series, limits }: { axis: string; series: GrowthPoint[][]; limits: Growth }): JSX.Element {
  const t = useWords(words);
  const plotted = series.map((points) => points.filter(({ size }) => size.rows <= LARGEST_PLOTTED));
  const widest = Math.max(...plotted.flat().map(({ size }) => size.rows));
  const decades = Math.ceil(Math.max(10, ...plotted.flat().map(({ work }) => log(work))) / 2) * 2;
  const x = (size: number): number => LEFT + ((RIGHT - LEFT) * size) / widest;
  const y = (exponent: number): number => BOTTOM - ((BOTTOM - TOP) * exponent) / decades;
  const ticks = (last: number, stride: number): number[] =>
    Array.from({ length: Math.floor(last / stride) + 1 }, (_, at) => at * stride);
  return (
    <svg class="chart" viewBox="0 0 360 226" role="img" aria-label={t.chart}>
      {ticks(decades, 2).map((exponent) => (
        <g key={exponent}>
          <path class="grid" d={`M${LEFT} ${y(exponent)}H${RIGHT}`} />
          <text x={LEFT - 6} y={y(exponent) + 4} text-anchor="end">
            {exponent ? power(exponent) : 1}
          </text>
        </g>
      ))}
      {ticks(widest, 5).map((size) => (
        <text key={size} x={x(size)} y={BOTTOM + 15} text-anchor="middle">
          {size}
        </text>
      ))}
      <text x={(LEFT + RIGHT) / 2} y={BOTTOM + 32} text-anchor="middle">
        {axis}
      </text>
      {limits.outlooks.map((outlook, at, all) => {
        const level = y(Math.log10(outlook.rate * limits.seconds));
        // The lines lie close together, so each name takes another side.
        const atEnd = at === 0;
        return (
          <g key={outlook.language}>
            <path class="limit" d={`M${LEFT} ${level}H${RIGHT}`} />
            <text
              class="limit"
              x={atEnd ? RIGHT : LEFT + 4}
              text-anchor={atEnd ? "end" : "start"}
              y={level + (at === all.length - 1 ? -4 : 11)}
            >
              {t.limit(nameOf(outlook), limits.seconds)}
            </text>
          </g>
        );
      })}
      {plotted.map((points, which) => (
        <g key={which} class={`series series-${which}`}>
          <polyline points={points.map(({ size, work }) => `${x(size.rows)},${y(log(work))}`).join(" ")} />
          {points.map(({ size, work }) => (
            <rect
              key={size.rows}
              x={x(size.rows) - 2.5}
              y={y(log(work)) - 2.5}
              width="5"
              height="5"
              rx={which ? 0 : 3}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}

interface Props {
  kind: Kind;
  pair: Pair;
  own: PracticeWords;
}

/** Exact work against puzzle size, on a log scale. */
export function Chart({ kind, pair, own }: Props): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const [left, right] = [useJob("growth", [kind, pair[0]]), useJob("growth", [kind, pair[1]])];
  if (!left.value || !right.value) return <JobStatus job={left.value ? right : left} />;
  const growths = [left.value, right.value];
  const paces = (outlooks: Outlook[]): string =>
    [...new Set(outlooks.map(({ pace }) => pace))]
      .map((pace) => t.paces[pace](outlooks.filter((each) => each.pace === pace).map(nameOf)))
      .join("; ");
  return (
    <>
      <ul class="chart-key">
        {growths.flatMap(({ points, outlooks }, which) =>
          points.slice(-1).map(({ size, work }) => (
            <li key={which} class={`series-${which}`}>
              {t.atLimit(
                runName(page, pair[which] ?? {}, pair),
                page.say(page.puzzle.value.words).size(size),
                work,
                paces(outlooks),
              )}
            </li>
          )),
        )}
      </ul>
      <Plot axis={own.axis} series={growths.map(({ points }) => points)} limits={left.value} />
      <p class="muted small">
        {own.work} {pair.some(({ prune = "none" }) => prune !== "none") && own.bestCase}{" "}
        {t.rates(left.value.outlooks.map((outlook) => t.rate(nameOf(outlook), outlook.rate)))}
      </p>
    </>
  );
}
