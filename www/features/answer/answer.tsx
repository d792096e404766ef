import { EyeOff } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { NO_OVERLAY } from "../../model/board.ts";
import { JobStatus } from "../../ui/job-status.tsx";
import { MenuItem } from "../../ui/menu.tsx";
import { usePage, useWords } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { why } from "../why/index.tsx";
import { Settings } from "./settings.tsx";
import { words } from "./words.ts";
import "./answer.css";

function SearchStatus(): JSX.Element | null {
  const page = usePage();
  const { board, player } = page.workspace;
  const { status, solution, bounds, error } = board.run.value;
  if (solution || status === "drawing" || status === "unrecorded" || status === "ready") return null;
  const job = { bounds, error, cancel: () => board.cancelSearch(), retry: () => board.searchOn() };
  const best = bounds?.added ?? [];
  const caption = (): string => page.say(page.puzzle.value.words).solution?.shown({ answer: best.length }) ?? "";
  const showBest = (): void => {
    player.pause();
    board.show({ kind: "answer", spots: best, caption });
    player.reveal(best[0]);
  };
  return (
    <>
      <JobStatus job={{ ...job, status: status === "searching" ? "running" : status }} />
      {best.length > 0 && (
        <button type="button" class="link small" onClick={showBest}>
          {page.say(words).showBest}
        </button>
      )}
    </>
  );
}

export function HideAnswerItem(): JSX.Element {
  const page = usePage();
  const { workspace } = page;
  const hidden = workspace.setting.value.hideAnswer ?? false;
  const toggle = (): void => {
    // An explanation, the repair and the last step would each give it away.
    if (!hidden && page.activity.value === why) page.endActivity();
    if (!hidden && !page.runLocked.value) {
      workspace.board.show(NO_OVERLAY);
      if (workspace.player.atEnd.value) workspace.player.first();
    }
    workspace.adjust({ hideAnswer: !hidden || undefined });
  };
  return <MenuItem icon={EyeOff} name={useWords(words).hide} pressed={hidden} onClick={toggle} />;
}

/** `children` explain the answer, so they are hidden with it. */
export function Answer({ children }: { children?: ComponentChildren }): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { hideAnswer, runs } = workspace.setting.value;
  const answer = hideAnswer || page.direction.value.undecided ? undefined : workspace.board.run.value.solution?.answer;
  const expected = workspace.expected.value;
  const unit =
    answer === undefined
      ? ""
      : page
          .say(page.puzzle.value.words)
          .unit(answer, workspace.board.doc.value.options, workspace.board.frame.value?.detail);
  const settings = !runs && !page.hidden.value.includes("pickers") && <Settings />;
  if (page.hidden.value.includes("answer"))
    return (
      <div class="answer">
        <div class="answer-line">{settings}</div>
      </div>
    );
  return (
    <div class="answer">
      <div class="answer-line">
        <span class="caption">{page.say(common).answer}</span>
        <span class="answer-number" data-testid="answer">
          {hideAnswer ? "?" : (answer ?? "…")}
        </span>
        <span class="answer-unit" title={unit}>
          {hideAnswer ? t.hidden : unit}
        </span>
        {hideAnswer ? (
          <button type="button" onClick={() => workspace.adjust({ hideAnswer: undefined })}>
            {t.reveal}
          </button>
        ) : (
          children
        )}
        {settings}
      </div>
      {!hideAnswer && <SearchStatus />}
      {expected !== undefined && answer !== undefined && (
        <p class={expected === answer ? "good small" : "error small"} data-testid="expected">
          {t.expected(expected, expected === answer)}
        </p>
      )}
    </div>
  );
}
