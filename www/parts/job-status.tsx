import type { JSX } from "preact";
import type { Job } from "../engine/use-job.ts";
import { t } from "../messages/common.ts";
import { describeError } from "../messages/errors.ts";

/** Progress and a way to cancel, or what went wrong. Nothing once the job is done. */
export function JobStatus({ job }: { job: Job<unknown> }): JSX.Element | null {
  const { status, bounds } = job;
  if (status === "failed") return <p class="error">{describeError(job.error)}</p>;
  if (status === "idle" || status === "done") return null;
  const progress = bounds ? t.value.searching(bounds.atLeast, bounds.atMost) : t.value.working;
  return (
    <div class={`row job ${status}`}>
      <span class="muted grow">{status === "running" ? progress : t.value.cancelled}</span>
      <button type="button" onClick={status === "running" ? job.cancel : job.retry}>
        {status === "running" ? t.value.cancel : t.value.tryAgain}
      </button>
    </div>
  );
}
