import { useComputed } from "@preact/signals";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../messages/transport.ts";
import { IconButton } from "../parts/icon-button.tsx";
import { join } from "../state/position.ts";
import { player } from "../state/workspace.ts";

/** The scrubber has a notch for each step, up to this many. */
const NOTCHES = 10_000n;

export function StepButtons(): JSX.Element {
  const atStart = useComputed(
    () => player.position.value.step === 0n && player.position.value.inner === undefined,
  ).value;
  const [atEnd, playing] = [player.atEnd.value, player.playing.value];
  return (
    <div class="group step-buttons">
      <IconButton icon={ChevronFirst} label={t.value.first} disabled={atStart} onClick={player.first} />
      <IconButton icon={ChevronLeft} label={t.value.previous} disabled={atStart} onClick={player.previous} />
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? t.value.pause : t.value.play}
        disabled={player.length.value === 0n}
        onClick={player.toggle}
      />
      <IconButton
        icon={ChevronRight}
        label={t.value.next}
        text={t.value.next}
        class="primary"
        disabled={atEnd}
        onClick={player.next}
      />
      <IconButton icon={ChevronLast} label={t.value.last} disabled={atEnd} onClick={player.last} />
    </div>
  );
}

export function positionText(): string {
  const length = player.length.value;
  return length === 0n ? t.value.noTrace : t.value.position(player.position.value.step + 1n, length);
}

export function Scrubber(): JSX.Element {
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
      aria-label={t.value.scrubber}
      aria-valuetext={player.playing.value ? t.value.play : positionText()}
      onInput={(event) => player.go(join((BigInt(event.currentTarget.value) * last) / notches))}
    />
  );
}
