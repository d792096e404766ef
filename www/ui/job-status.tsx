import type { JSX } from "preact";
import type { Job } from "../model/job.ts";
import { usePage } from "./page.ts";
import { common } from "./words.ts";

/** Progress and a way to cancel, or what went wrong. Nothing once the job is done. */
export function JobStatus({ job }: { job: Job<unknown> }): JSX.Element | null {
  const page = usePage();
  const t = page.say(common);
  const { status, bounds } = job;
  if (status === "failed") return <p class="error">{page.describe(job.error)}</p>;
  if (status === "idle" || status === "done") return null;
  const range = bounds && t.range(bounds.atLeast, bounds.atMost);
  const progress = range ? t.searching(range) : t.working;
  return (
    <div class={`row job ${status}`}>
      <span class="muted grow">{status === "running" ? progress : range ? t.stoppedAt(range) : t.cancelled}</span>
      <button type="button" onClick={status === "running" ? job.cancel : job.retry}>
        {status === "running" ? t.cancel : t.tryAgain}
      </button>
    </div>
  );
}
