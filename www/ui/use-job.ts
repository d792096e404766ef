import { useEffect, useMemo } from "preact/hooks";
import type { JobArgs, JobName, JobResult } from "../engine/jobs.ts";
import { type Job, JobSlot } from "../model/job.ts";
import { useWorkspace } from "./page.ts";

/** Runs a job while the component shows, and again whenever its arguments change. */
export function useJob<N extends JobName>(name: N, args: JobArgs<N> | undefined): Job<JobResult<N>> {
  const { engine } = useWorkspace();
  const slot = useMemo(() => new JobSlot(engine, name), [name]);
  useEffect(() => slot.want(args));
  useEffect(() => () => slot.want(undefined), [slot]);
  return slot.of(args);
}
