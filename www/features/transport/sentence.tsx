import { untracked, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { positionText, sentenceOf } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";

export function Sentences(): JSX.Element {
  const page = usePage();
  const { boards, manualMoves } = page.workspace.player;
  useSignalEffect(() => {
    if (manualMoves.value === 0) return;
    untracked(() => {
      // A quiz moves the run itself, and its question is what must be heard.
      if (page.runLocked.value) return;
      page.announcement.value = [...boards.value.map((board) => sentenceOf(page, board)), positionText(page)].join(" ");
    });
  });
  return (
    <div class="sentences">
      {boards.value.map((board) => (
        <p class="sentence" key={board} data-testid="sentence">
          {sentenceOf(page, board)}
        </p>
      ))}
    </div>
  );
}

/** What a screen reader hears: the cursor and each manual step, and nothing during playback. */
export function Announcer(): JSX.Element {
  return (
    <p class="unseen" aria-live="polite" data-testid="announcer">
      {usePage().announcement.value}
    </p>
  );
}
