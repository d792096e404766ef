import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Counter, Totals } from "../../lib/wasm/stepladder.js";
import { t as common } from "../messages/common.ts";
import { t } from "../messages/transport.ts";
import { Big } from "../parts/big.tsx";
import { Select } from "../parts/select.tsx";
import { PUZZLES } from "../puzzles/index.ts";
import { SPEEDS } from "../state/player.ts";
import { dialog, isRunLocked } from "../state/ui.ts";
import { player, stage } from "../state/workspace.ts";
import { positionText, Scrubber, StepButtons } from "./controls.tsx";
import { makeMove } from "./moves.ts";
import { Sentences } from "./sentence.tsx";

export const countsOf = (totals: Totals | undefined): [Counter, string][] =>
  Object.entries(totals ?? {}) as [Counter, string][];

function RunningTotals(): JSX.Element {
  const totals = player.stages.value.length > 1 ? undefined : stage.moment.value?.step.totals;
  return (
    <dl class="totals" data-testid="totals">
      {countsOf(totals).map(([counter, count]) => (
        <div key={counter}>
          <dt>{common.value.counters[counter]}</dt>
          <dd>
            <Big count={count} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function CoarseMoves(): JSX.Element {
  const { kind, options } = stage.doc.value;
  const atEnd = player.atEnd.value;
  const canEnter = useComputed(() => player.innerCount.value > 0 && player.position.value.inner === undefined).value;
  return (
    <div class="group moves">
      {PUZZLES[kind].moves(options).map((move) => {
        const disabled = atEnd || (move === "into" && !canEnter);
        return (
          <button
            key={move}
            type="button"
            class="quiet"
            title={t.value.moveHints[move]}
            aria-disabled={disabled}
            onClick={() => disabled || makeMove(move)}
          >
            {t.value.moves[move]}
          </button>
        );
      })}
    </div>
  );
}

function SpeedSelect(): JSX.Element {
  const names = SPEEDS.map((speed, at): [string, string] => [
    String(at),
    "perSecond" in speed ? t.value.perSecond(speed.perSecond) : t.value.wholeRun(speed.wholeRunSeconds),
  ]);
  const choose = (at: string): void => {
    player.speed.value = Number(at);
  };
  return (
    <Select
      bare
      class="speed"
      label={t.value.speed}
      value={String(player.speed.value)}
      options={names}
      onChange={choose}
    />
  );
}

function StepNumber(): JSX.Element {
  const goTo = (): void => {
    dialog.value = "go-to";
  };
  return (
    <button
      type="button"
      class="quiet step-number"
      data-testid="step"
      title={t.value.goTo}
      aria-haspopup="dialog"
      onClick={goTo}
    >
      {positionText()}
    </button>
  );
}

/** On a phone the transport lies over the foot of the page, which must leave room for it. */
function shareHeight(transport: HTMLElement): () => void {
  const observer = new ResizeObserver(() =>
    document.documentElement.style.setProperty("--transport-height", `${transport.offsetHeight}px`),
  );
  observer.observe(transport);
  return () => observer.disconnect();
}

export function Transport(): JSX.Element {
  const locked = isRunLocked();
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => shareHeight(element.current as HTMLElement), []);
  return (
    <section ref={element} class="transport" aria-label={t.value.transport}>
      <Sentences />
      <div class="controls" inert={locked}>
        <StepButtons />
        <SpeedSelect />
        <Scrubber />
        <StepNumber />
      </div>
      <div class="extras" inert={locked}>
        <CoarseMoves />
        <RunningTotals />
      </div>
    </section>
  );
}
