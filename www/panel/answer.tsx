import { Eye } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { showOverlay } from "../board/overlays.ts";
import { progress } from "../lessons/state.ts";
import { t } from "../messages/common.ts";
import { IconButton } from "../parts/icon-button.tsx";
import { JobStatus } from "../parts/job-status.tsx";
import { PUZZLES } from "../puzzles/index.ts";
import { NO_OVERLAY } from "../state/stage.ts";
import { activity, expected } from "../state/ui.ts";
import { stage } from "../state/workspace.ts";

function SearchStatus(): JSX.Element | null {
  const { status, solution, bounds, error } = stage.run.value;
  if (solution || status === "drawing" || status === "ready") return null;
  const job = { bounds, error, cancel: () => stage.cancelSearch(), retry: () => stage.searchOn() };
  return <JobStatus job={{ ...job, status: status === "searching" ? "running" : status }} />;
}

export function Answer({ why }: { why: ComponentChildren }): JSX.Element {
  const { kind, options } = stage.doc.value;
  const { answer, added = [] } = stage.run.value.solution ?? {};
  const { size, contest } = stage.facts.value;
  const words = PUZZLES[kind].words();
  const inLesson = progress.value?.kind === kind;
  const repairShown = stage.overlay.value.kind === "answer";
  const toggleRepair = (): void =>
    repairShown
      ? stage.show(NO_OVERLAY)
      : showOverlay({ kind: "answer", spots: added }, () => t.value.repairShown(added.length));
  return (
    <div class="answer stack">
      <div class="answer-line">
        <p class="grow">
          <span class="caption">{t.value.answer}</span>
          <span class="answer-number" data-testid="answer">
            {answer ?? "…"}
          </span>{" "}
          {answer !== undefined && <span class="answer-unit">{words.unit(answer, options)}</span>}
        </p>
        {added.length > 0 && !activity.value && (
          <IconButton
            icon={Eye}
            class="outlined"
            label={t.value.showRepair}
            pressed={repairShown}
            onClick={toggleRepair}
          />
        )}
        {why}
      </div>
      <SearchStatus />
      {expected.value !== undefined && answer !== undefined && (
        <p class={expected.value === answer ? "good" : "error"} data-testid="expected">
          {t.value.expected(expected.value, expected.value === answer)}
        </p>
      )}
      {!activity.value && !inLesson && (
        <p class="muted small">
          {words.task} <span class="hint">{words.hint}</span>
          {(size.rows > contest.rows || size.columns > contest.columns) && <em> {t.value.beyondContest}</em>}
        </p>
      )}
    </div>
  );
}
