import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { longest } from "../../../js/lib/figure.ts";
import { split } from "../../../js/lib/position.ts";
import { readCount } from "../../../js/lib/words/numbers.ts";
import type { Board } from "../../model/board.ts";
import { leaders } from "../../model/following.ts";
import { START } from "../../model/position.ts";
import { usePage } from "../../ui/page.ts";
import { Choices } from "./choices.ts";
import type { Range } from "./steps.ts";
import { words } from "./words.ts";
import "./share.css";

const USUAL_STEPS = 20n;

export interface RangeInput {
  /** How many steps there are to choose from. */
  length: bigint;
  from: string;
  to: string;
  /** The user has not said where it ends. */
  isOpen: boolean;
  range: Range | undefined;
  setFrom(text: string): void;
  setTo(text: string): void;
}

/**
 * Until they are typed in, the fields follow the run, which a hard search delivers late.
 * A run of up to `short` steps is taken to its end.
 */
export function useRange(boards: readonly Board[], short = 0n): RangeInput {
  const length = usePage().own(Choices).openSteps(boards);
  const here = longest(
    leaders(boards).map(({ frame }) => ({ length: split(frame.value?.position ?? START).step + 1n })),
  );
  const [from = String(here < length ? here : 1n), setFrom] = useState<string>();
  const [typed, setTo] = useState<string>();
  const first = readCount(from, length);
  const usual = (first || 1n) + (length <= short ? length : USUAL_STEPS) - 1n;
  const to = typed ?? String(usual < length ? usual : length);
  const last = readCount(to, length);
  const range = first && last && first <= last && last <= length ? { first: first - 1n, last: last - 1n } : undefined;
  return { length, from, to, isOpen: typed === undefined, range, setFrom, setTo };
}

export function RangeFields({ length, from, to, range, setFrom, setTo }: RangeInput): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  // An open end is worked out in the background, and must not change under the caret.
  const [held, hold] = useState<string>();
  if (length === 0n) {
    const isHidden = page.workspace.setting.value.hideAnswer && page.workspace.player.length.value > 0n;
    return (
      <p class="muted" role="alert">
        {page.own(Choices).isLocked.value ? t.locked : isHidden ? t.allHidden : t.noTrace}
      </p>
    );
  }
  const takeAll = (): void => {
    setFrom("1");
    setTo(String(length));
  };
  return (
    <>
      <div class="share-range">
        <label class="field">
          {t.from}
          <input value={from} aria-invalid={!range} onInput={(event) => setFrom(event.currentTarget.value)} />
        </label>
        <label class="field">
          {t.to}
          <input
            value={held ?? to}
            aria-invalid={!range}
            onFocus={() => hold(to)}
            onBlur={() => hold(undefined)}
            onInput={({ currentTarget: { value } }) => {
              hold(value);
              setTo(value);
            }}
          />
        </label>
        <button type="button" onClick={takeAll}>
          {t.wholeRun}
        </button>
      </div>
      {!range && (
        <p class="error small" role="alert">
          {t.badRange(length)}
        </p>
      )}
      {page.workspace.setting.value.hideAnswer && <p class="muted small">{t.stopsShort}</p>}
    </>
  );
}
