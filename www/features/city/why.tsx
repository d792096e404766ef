import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Spot } from "../../../lib/wasm/stepladder.js";
import { Big } from "../../ui/big.tsx";
import { showOverlay, useOverlayCleanup, usePicker } from "../../ui/board/overlays.ts";
import { JobStatus } from "../../ui/job-status.tsx";
import { isHuge, n, readCount } from "../../ui/numbers.ts";
import { usePage } from "../../ui/page.ts";
import { randomSeed } from "../../ui/seed.ts";
import { useJob } from "../../ui/use-job.ts";
import { common } from "../../ui/words.ts";
import { words } from "./why-words.ts";

/** The seed also tells two requests for the same thing apart. */
type Request = { show: "traffic" | "route"; number?: string; seed: number };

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
        {cell === "no-turn" && t.straight} {otherwise === undefined ? t.fixed : change(otherwise)}
      </p>
    </>
  );
}

function Routes({ puzzle, exact }: { puzzle: Uint8Array; exact: string }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const none = exact === "0";
  const [request, setRequest] = useState<Request>({ show: "traffic", seed: 0 });
  const [invalid, setInvalid] = useState(false);
  const shades = useJob("cityShades", [puzzle, none]);
  const route = useJob("cityRoute", request.show === "route" ? [puzzle, request.number, request.seed] : undefined);
  useEffect(() => {
    const found = route.value;
    if (found)
      showOverlay(page, { kind: "answer", spots: found.spots }, () => page.say(words).routeShown(found.number, exact));
    else if (shades.value && request.show === "traffic")
      showOverlay(page, shades.value, () => page.say(words)[none ? "cutOff" : "trafficShown"]);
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
          {none ? t.showCutOff : t.traffic}
        </button>
        {!none && (
          <button type="button" onClick={() => setRequest({ show: "route", seed: randomSeed() })}>
            {t.randomRoute}
          </button>
        )}
      </div>
      {!none && (
        <form class="row" onSubmit={showNumbered}>
          <label class="field grow">
            {t.routeNumber}
            <input name="route" defaultValue="1" autocomplete="off" aria-invalid={invalid} />
          </label>
          <button type="submit">{t.show}</button>
        </form>
      )}
      {invalid && (
        <p class="error" role="alert">
          {t.routeRange(exact)}
        </p>
      )}
      <JobStatus job={request.show === "route" ? route : shades} />
    </>
  );
}

export function CityWhy(): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { puzzle } = workspace.doc.value;
  const [picked, setPicked] = useState<{ puzzle: Uint8Array; spot: Spot }>();
  const spot = picked?.puzzle === puzzle ? picked.spot : undefined;
  const job = useJob("exactCount", [puzzle]);
  usePicker((next) => setPicked({ puzzle, spot: next }), spot ? [spot] : []);
  useOverlayCleanup();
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
      <Routes puzzle={puzzle} exact={exact} />
      {spot ? <CellPart puzzle={puzzle} spot={spot} /> : <p class="muted">{t.pickCell}</p>}
    </>
  );
}
