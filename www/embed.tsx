// The compact player for an iframe. It reads no storage, writes no address, and takes no keys or scrolling.
import { effect, untracked } from "@preact/signals";
import { ExternalLink } from "lucide-preact";
import type { JSX } from "preact";
import { BoardCanvas } from "./board/canvas.tsx";
import { t } from "./messages/common.ts";
import { describeError } from "./messages/errors.ts";
import { fromLink } from "./state/doc.ts";
import { join } from "./state/position.ts";
import { player, stage, startWorkspace } from "./state/workspace.ts";
import { positionText, Scrubber, StepButtons } from "./transport/controls.tsx";
import { Announcer, Sentences } from "./transport/sentence.tsx";

/** `loop=FIRST-LAST` in the query plays those steps over and over. */
export function startEmbed(query: URLSearchParams): { error?: unknown } {
  try {
    const { doc, position } = fromLink(location.hash);
    const [, first, last] = /^(\d{1,3999})-(\d{1,3999})$/.exec(query.get("loop") ?? "") ?? [];
    const loop =
      first && last && BigInt(first) < BigInt(last) ? { first: BigInt(first), last: BigInt(last) } : undefined;
    startWorkspace(doc, loop ? join(loop.first) : position);
    player.loop = loop;
    if (loop && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      // A hard ladder has no steps until its search ends.
      effect(() => {
        if (player.length.value > 0n) untracked(() => player.play());
      });
    }
    return {};
  } catch (error) {
    return { error };
  }
}

function StepNumber(): JSX.Element {
  return (
    <span class="step-number" data-testid="step">
      {positionText()}
    </span>
  );
}

export function Embed({ error }: { error?: unknown }): JSX.Element {
  if (error)
    return (
      <main class="embed">
        <p class="error" role="alert">
          {describeError(error)}
        </p>
      </main>
    );
  return (
    <main class="embed">
      <h1 class="unseen">Stepladder</h1>
      <div class="board-slot">
        <BoardCanvas stage={stage} still />
      </div>
      <Sentences />
      <div class="controls">
        <StepButtons />
        <Scrubber />
        <StepNumber />
        <a
          class="button icon"
          href={location.pathname + location.hash}
          target="_blank"
          rel="noopener"
          title={t.value.openInStepladder}
          aria-label={t.value.openInStepladder}
        >
          <ExternalLink size={18} aria-hidden />
        </a>
      </div>
      <Announcer />
    </main>
  );
}
