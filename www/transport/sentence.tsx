import { untracked, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { t as common } from "../messages/common.ts";
import { describeError } from "../messages/errors.ts";
import { t } from "../messages/transport.ts";
import type { Stage } from "../state/stage.ts";
import { announcement, caption, isRunLocked } from "../state/ui.ts";
import { player } from "../state/workspace.ts";

export function sentenceOf(stage: Stage): string {
  const { status, error } = stage.run.value;
  if (stage.overlay.value.kind !== "none") return caption.value?.() ?? "";
  if (stage.moment.value) return stage.sentence(stage.moment.value);
  if (status === "failed") return describeError(error);
  return { ready: "", drawing: t.value.drawing, searching: common.value.working, cancelled: common.value.cancelled }[
    status
  ];
}

export function Sentences(): JSX.Element {
  const stages = player.stages.value;
  useSignalEffect(() => {
    if (player.manualMoves.value === 0) return;
    untracked(() => {
      // A quiz moves the run itself, and its question is what must be heard.
      if (isRunLocked()) return;
      const place = t.value.position(player.position.value.step + 1n, player.length.value);
      announcement.value = `${player.stages.value.map(sentenceOf).join(" ")} ${place}`;
    });
  });
  return (
    <div class="sentences">
      {stages.map((stage) => (
        <p class="sentence" key={stage} data-testid="sentence">
          {sentenceOf(stage)}
        </p>
      ))}
    </div>
  );
}

/** What a screen reader hears: the cursor and each manual step, and nothing during playback. */
export function Announcer(): JSX.Element {
  return (
    <p class="unseen" aria-live="polite" data-testid="announcer">
      {announcement.value}
    </p>
  );
}
