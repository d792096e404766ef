import { useComputed } from "@preact/signals";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import { SPEEDS, WHOLE_RUN_SECONDS } from "../../model/player.ts";
import { join } from "../../model/position.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { positionText } from "../../ui/narration.ts";
import { usePage, useWords, useWorkspace } from "../../ui/page.ts";
import { Select } from "../../ui/select.tsx";
import { words } from "./words.ts";
import "./transport.css";

/** The scrubber has a notch for each step, up to this many. */
const NOTCHES = 10_000n;

export function StepButtons(): JSX.Element {
  const [{ player }, t] = [useWorkspace(), useWords(words)];
  const atStart = useComputed(
    () => player.position.value.step === 0n && player.position.value.inner === undefined,
  ).value;
  const [atEnd, playing] = [player.atEnd.value, player.playing.value];
  return (
    <div class="group step-buttons">
      <IconButton icon={ChevronFirst} label={t.first} disabled={atStart} onClick={player.first} />
      <IconButton icon={ChevronLeft} label={t.previous} disabled={atStart} onClick={player.previous} />
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? t.pause : t.play}
        disabled={player.length.value === 0n}
        onClick={player.toggle}
      />
      <IconButton
        icon={ChevronRight}
        label={t.next}
        text={t.next}
        class="primary"
        disabled={atEnd}
        onClick={player.next}
      />
      <IconButton icon={ChevronLast} label={t.last} disabled={atEnd} onClick={player.last} />
    </div>
  );
}

export function SpeedSelect(): JSX.Element {
  const [{ speed }, t] = [useWorkspace().player, useWords(words)];
  const names = [...new Set([...SPEEDS, speed.value])]
    .sort((a, b) => a - b)
    .map((each): [string, string] => [
      String(each),
      each < Infinity ? t.perSecond(each) : t.wholeRun(WHOLE_RUN_SECONDS),
    ]);
  const choose = (chosen: string): void => {
    speed.value = Number(chosen);
  };
  return <Select bare class="speed" label={t.speed} value={String(speed.value)} options={names} onChange={choose} />;
}

export function Scrubber(): JSX.Element {
  const page = usePage();
  const [{ player }, t] = [page.workspace, page.say(words)];
  const last = player.length.value > 0n ? player.length.value - 1n : 0n;
  const notches = last < NOTCHES ? last : NOTCHES;
  const notch = last === 0n ? 0n : (player.position.value.step * notches + last / 2n) / last;
  return (
    <input
      class="scrubber"
      type="range"
      min={0}
      max={Number(notches)}
      value={Number(notch)}
      disabled={last === 0n}
      aria-label={t.scrubber}
      aria-valuetext={player.playing.value ? t.play : positionText(page)}
      onInput={(event) => player.go(join((BigInt(event.currentTarget.value) * last) / notches))}
    />
  );
}
