import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Spot } from "../../../lib/wasm/stepladder.js";
import { showOverlay, useOverlayCleanup, usePicker } from "../../board/overlays.ts";
import { useJob } from "../../engine/use-job.ts";
import { t as common } from "../../messages/common.ts";
import { isHuge, n, readCount } from "../../messages/numbers.ts";
import { Big } from "../../parts/big.tsx";
import { JobStatus } from "../../parts/job-status.tsx";
import { randomSeed } from "../../parts/seed.ts";
import { stage } from "../../state/workspace.ts";
import { t } from "./why-words.ts";
import { words } from "./words.ts";

/** The seed also tells two requests for the same thing apart. */
type Request = { show: "traffic" | "route"; number?: string; seed: number };

function CellPart({ puzzle, spot }: { puzzle: Uint8Array; spot: Spot }): JSX.Element {
  const job = useJob("cellReport", [puzzle, spot]);
  if (!job.value) return <JobStatus job={job} />;
  const { cell, arriving, onward, through, otherwise, answer = 0 } = job.value;
  const [down, right, onDown, onRight] = [...arriving, ...onward].map(n);
  const formula =
    cell === "no-turn"
      ? `${down} × ${onDown} + ${right} × ${onRight}`
      : `(${down} + ${right}) × (${onDown} + ${onRight})`;
  const change = (all: string): string =>
    cell === "blocked" ? t.value.ifOpened(all, answer) : t.value.ifBlocked(through, all, answer);
  return (
    <>
      <h3>{words.value.spot(spot)}</h3>
      <dl class="facts">
        <dt>{t.value.arriving}</dt>
        <dd>
          ↓ <Big count={arriving[0]} /> &emsp; → <Big count={arriving[1]} />
        </dd>
        <dt>{t.value.onward}</dt>
        <dd>
          ↓ <Big count={onward[0]} /> &emsp; → <Big count={onward[1]} />
        </dd>
        <dt>{cell === "blocked" ? t.value.throughIfOpen : t.value.through}</dt>
        <dd>
          {formula} ={" "}
          <strong>
            <Big count={through} />
          </strong>
        </dd>
      </dl>
      <p>
        {cell === "no-turn" && t.value.straight} {otherwise === undefined ? t.value.fixed : change(otherwise)}
      </p>
    </>
  );
}

function Routes({ puzzle, exact }: { puzzle: Uint8Array; exact: string }): JSX.Element {
  const none = exact === "0";
  const [request, setRequest] = useState<Request>({ show: "traffic", seed: 0 });
  const [invalid, setInvalid] = useState(false);
  const shades = useJob("cityShades", [puzzle, none]);
  const route = useJob("cityRoute", request.show === "route" ? [puzzle, request.number, request.seed] : undefined);
  useEffect(() => {
    const found = route.value;
    if (found) showOverlay({ kind: "answer", spots: found.spots }, () => t.value.routeShown(found.number, exact));
    else if (shades.value && request.show === "traffic")
      showOverlay(shades.value, () => (none ? t.value.cutOff : t.value.trafficShown));
  }, [request, route.value, shades.value]);

  const showNumbered = (event: SubmitEvent): void => {
    event.preventDefault();
    const number = readCount(String(new FormData(event.target as HTMLFormElement).get("route")), BigInt(exact));
    const valid = number !== undefined && number >= 1n && number <= BigInt(exact);
    setInvalid(!valid);
    if (valid) setRequest({ show: "route", number: String(number), seed: randomSeed() });
  };
  return (
    <>
      <div class="row">
        <button type="button" onClick={() => setRequest({ show: "traffic", seed: randomSeed() })}>
          {none ? t.value.showCutOff : t.value.traffic}
        </button>
        {!none && (
          <button type="button" onClick={() => setRequest({ show: "route", seed: randomSeed() })}>
            {t.value.randomRoute}
          </button>
        )}
      </div>
      {!none && (
        <form class="row" onSubmit={showNumbered}>
          <label class="field grow">
            {t.value.routeNumber}
            <input name="route" defaultValue="1" autocomplete="off" aria-invalid={invalid} />
          </label>
          <button type="submit">{t.value.show}</button>
        </form>
      )}
      {invalid && (
        <p class="error" role="alert">
          {t.value.routeRange(exact)}
        </p>
      )}
      <JobStatus job={request.show === "route" ? route : shades} />
    </>
  );
}

export function CityWhy(): JSX.Element {
  const { puzzle } = stage.doc.value;
  const [picked, setPicked] = useState<{ puzzle: Uint8Array; spot: Spot }>();
  const spot = picked?.puzzle === puzzle ? picked.spot : undefined;
  const job = useJob("exactCount", [puzzle]);
  usePicker((next) => setPicked({ puzzle, spot: next }), spot ? [spot] : []);
  useOverlayCleanup();
  const exact = job.value;
  const answer = stage.run.value.solution?.answer ?? 0;
  if (exact === undefined) return <JobStatus job={job} />;
  return (
    <>
      <p>
        {t.value.exact}:{" "}
        <strong>
          <Big count={exact} />
        </strong>
        {isHuge(exact) && ` (${common.value.digits(exact.length)})`}.{" "}
        {exact === "0" ? t.value.none : exact === String(answer) ? t.value.unchanged : t.value.changed(answer)}
      </p>
      <Routes puzzle={puzzle} exact={exact} />
      {spot ? <CellPart puzzle={puzzle} spot={spot} /> : <p class="muted">{t.value.pickCell}</p>}
    </>
  );
}
