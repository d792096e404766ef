import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Spot } from "../../../js/lib/wasm/stepladder.js";
import { isHuge, n, readCount } from "../../../js/lib/words/numbers.ts";
import type { Overlay } from "../../model/board.ts";
import { randomSeed, readDigits, readSpots, readWhole, writeSpots } from "../../model/progress.ts";
import { Big } from "../../ui/big.tsx";
import { usePicker } from "../../ui/board/overlays.ts";
import { JobStatus } from "../../ui/job-status.tsx";
import { usePage } from "../../ui/page.ts";
import { useJob } from "../../ui/use-job.ts";
import { common } from "../../ui/words.ts";
import { useShown } from "../why/shown.ts";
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

function Routes({ puzzle, exact }: { puzzle: Uint8Array; exact: string }): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const none = exact === "0";
  const exists = (number: bigint | undefined): boolean =>
    number !== undefined && number >= 1n && number <= BigInt(exact);
  // With no number, the seed draws the route.
  const { show, route: asked, seed } = workspace.activity.value?.state ?? {};
  const digits = readDigits(asked);
  const number = digits && exists(BigInt(digits)) ? digits : undefined;
  const showsRoute = show === "route" && !none;
  const [invalid, setInvalid] = useState(false);
  const shades = useJob("cityShades", [puzzle, none]);
  const route = useJob("cityRoute", showsRoute ? [puzzle, number, readWhole(seed)] : undefined);
  const picture = (): Overlay | undefined => {
    const found = route.value;
    if (!showsRoute)
      return shades.value && { ...shades.value, caption: () => page.say(words)[none ? "cutOff" : "trafficShown"] };
    return (
      found && { kind: "answer", spots: found.spots, caption: () => page.say(words).routeShown(found.number, exact) }
    );
  };
  const isShown = useShown(route.value?.number ?? "traffic", picture());

  const showNumbered = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = readCount(String(new FormData(event.target as HTMLFormElement).get("route")), BigInt(exact));
    setInvalid(!exists(typed));
    if (exists(typed)) workspace.record({ show: "route", route: String(typed), seed: undefined });
  };
  return (
    <>
      <div class="row">
        <button
          type="button"
          aria-pressed={isShown && !showsRoute}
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
            <input name="route" defaultValue={number ?? "1"} autocomplete="off" aria-invalid={invalid} />
          </label>
          <button type="submit">{t.show}</button>
        </form>
      )}
      {invalid && (
        <p class="error" role="alert">
          {t.routeRange(exact)}
        </p>
      )}
      <JobStatus job={showsRoute ? route : shades} />
    </>
  );
}

export function CityWhy(): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { puzzle } = workspace.doc.value;
  const [spot] = readSpots(workspace.activity.value?.state.cell, workspace.board.facts.value);
  const job = useJob("exactCount", [puzzle]);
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
      <Routes puzzle={puzzle} exact={exact} />
    </>
  );
}
