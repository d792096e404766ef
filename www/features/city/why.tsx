import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Spot } from "../../../js/lib/wasm/stepladder.js";
import { isHuge, n, readCount } from "../../../js/lib/words/numbers.ts";
import type { Overlay } from "../../model/board.ts";
import { followJob } from "../../model/job.ts";
import { randomSeed, readDigits, readSpots, readWhole, writeSpots } from "../../model/progress.ts";
import { Big } from "../../ui/big.tsx";
import { usePicker } from "../../ui/board/listening.ts";
import type { Explainer } from "../../ui/explainer.ts";
import { JobStatus } from "../../ui/job-status.tsx";
import { usePage } from "../../ui/page.ts";
import { useJob } from "../../ui/use-job.ts";
import { common } from "../../ui/words.ts";
import { explained, isStepping } from "../why/direction.ts";
import { words } from "./why-words.ts";

function CellPart({ puzzle, spot }: { puzzle: Uint8Array; spot: Spot }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const job = useJob("cellReport", [puzzle, spot]);
  if (!job.value) return <JobStatus job={job} />;
  const { cell, arriving, onward, through, otherwise, answer = 0 } = job.value;
  const [down, right, onDown, onRight] = [...arriving, ...onward].map(n);
  const formula =
    cell === "no-turn"
      ? `${down} × ${onDown} + ${right} × ${onRight}`
      : `(${down} + ${right}) × (${onDown} + ${onRight})`;
  const change = (all: string): string =>
    cell === "blocked" ? t.ifOpened(all, answer) : t.ifBlocked(through, all, answer);
  const fixed = through === "0" ? t.fixedUnused : t.fixed;
  return (
    <>
      <h3>{page.say(page.puzzle.value.words).spot(spot)}</h3>
      <dl class="facts">
        <dt>{t.arriving}</dt>
        <dd>
          ↓ <Big count={arriving[0]} /> &emsp; → <Big count={arriving[1]} />
        </dd>
        <dt>{t.onward}</dt>
        <dd>
          ↓ <Big count={onward[0]} /> &emsp; → <Big count={onward[1]} />
        </dd>
        <dt>{cell === "blocked" ? t.throughIfOpen : t.through}</dt>
        <dd>
          {formula} ={" "}
          <strong>
            <Big count={through} />
          </strong>
        </dd>
      </dl>
      <p>
        {cell === "no-turn" && t.straight} {otherwise === undefined ? fixed : change(otherwise)}
      </p>
    </>
  );
}

const exists = (number: bigint | undefined, exact: string): boolean =>
  number !== undefined && number >= 1n && number <= BigInt(exact);

export class Reasons {
  readonly count;
  readonly shades;
  readonly route;
  /** The route that the view asks for. With no number, the seed draws it. */
  readonly asked = computed(() => {
    const [{ show, route, seed } = {}, exact] = [this.page.workspace.activity.value?.state, this.count.value.value];
    if (show !== "route" || exact === undefined || exact === "0") return undefined;
    const digits = readDigits(route);
    return { number: digits && exists(BigInt(digits), exact) ? digits : undefined, seed: readWhole(seed) };
  });
  readonly picture = computed((): Overlay | undefined => {
    const [t, exact, shades, route] = [
      this.page.say(words),
      this.count.value.value,
      this.shades.value.value,
      this.route.value.value,
    ];
    if (exact === undefined) return undefined;
    if (!this.asked.value) return shades && { ...shades, caption: () => (exact === "0" ? t.cutOff : t.trafficShown) };
    return {
      kind: "answer",
      spots: route?.spots ?? [],
      caption: () => (route ? t.routeShown(route.number, exact) : ""),
    };
  });

  constructor(private readonly page: Explainer) {
    const { engine } = page.workspace;
    const puzzle = computed(() => explained(page.workspace, "city")?.puzzle);
    this.count = followJob(engine, "exactCount", () => puzzle.value && [puzzle.value]);
    this.shades = followJob(engine, "cityShades", () => {
      const exact = this.count.value.value;
      return puzzle.value && exact !== undefined ? [puzzle.value, exact === "0"] : undefined;
    });
    this.route = followJob(engine, "cityRoute", () => {
      const asked = this.asked.value;
      return puzzle.value && asked && [puzzle.value, asked.number, asked.seed];
    });
  }
}

function Routes({ exact }: { exact: string }): JSX.Element {
  const page = usePage();
  const [{ workspace }, t, { asked, route, shades }] = [page, page.say(words), page.own(Reasons)];
  const none = exact === "0";
  const [invalid, setInvalid] = useState(false);
  const showNumbered = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = readCount(String(new FormData(event.target as HTMLFormElement).get("route")), BigInt(exact));
    setInvalid(!exists(typed, exact));
    if (exists(typed, exact)) workspace.record({ show: "route", route: String(typed), seed: undefined });
  };
  return (
    <>
      <div class="row">
        <button
          type="button"
          aria-pressed={!isStepping(workspace) && !asked.value}
          onClick={() => workspace.record({ show: undefined, route: undefined, seed: undefined })}
        >
          {none ? t.showCutOff : t.traffic}
        </button>
        {!none && (
          <button
            type="button"
            onClick={() => workspace.record({ show: "route", route: undefined, seed: String(randomSeed()) })}
          >
            {t.randomRoute}
          </button>
        )}
      </div>
      {!none && (
        <form class="row" onSubmit={showNumbered}>
          <label class="field grow">
            {t.routeNumber}
            <input name="route" defaultValue={asked.value?.number ?? "1"} autocomplete="off" aria-invalid={invalid} />
          </label>
          <button type="submit">{t.show}</button>
        </form>
      )}
      {invalid && (
        <p class="error" role="alert">
          {t.routeRange(exact)}
        </p>
      )}
      <JobStatus job={asked.value ? route.value : shades.value} />
    </>
  );
}

export function CityWhy(): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { puzzle } = workspace.doc.value;
  const [spot] = readSpots(workspace.activity.value?.state.cell, workspace.board.facts.value);
  const job = page.own(Reasons).count.value;
  usePicker((next) => workspace.record({ cell: writeSpots([next]) }), spot ? [spot] : []);
  const exact = job.value;
  const answer = workspace.board.run.value.solution?.answer ?? 0;
  if (exact === undefined) return <JobStatus job={job} />;
  return (
    <>
      <p>
        {t.exact}:{" "}
        <strong>
          <Big count={exact} />
        </strong>
        {isHuge(exact) && ` (${page.say(common).digits(exact.length)})`}.{" "}
        {exact === "0" ? t.none : exact === String(answer) ? t.unchanged : t.changed(answer)}
      </p>
      {spot ? <CellPart puzzle={puzzle} spot={spot} /> : <p class="muted">{t.pickCell}</p>}
      <Routes exact={exact} />
    </>
  );
}
