// The exports, which the dialog makes in the background.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { download } from "../../ui/files.ts";
import { usePage } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { Task } from "./task.ts";
import { words } from "./words.ts";

export interface Exporter {
  /** How far it has come, if one is under way. */
  share: number | undefined;
  start(ending: string, make: (task: Task) => Blob | Promise<Blob>): void;
  cancel(): void;
}

/** One export at a time. Closing the dialog cancels it, and so does another puzzle. */
export function useExporter(): Exporter {
  const page = usePage();
  const { workspace } = page;
  const [share, setShare] = useState<number>();
  const control = useRef(new AbortController());
  const cancel = (): void => {
    control.current.abort();
    setShare(undefined);
  };
  useLayoutEffect(() => cancel, [workspace.doc.value]);
  const start: Exporter["start"] = async (ending, make) => {
    cancel();
    control.current = new AbortController();
    const { signal } = control.current;
    try {
      const file = await make(new Task(page, signal, setShare));
      signal.throwIfAborted();
      download(page, `${workspace.doc.value.kind}${ending}`, file);
    } catch (error) {
      if (!signal.aborted) page.notifyError(error);
    }
    if (!signal.aborted) setShare(undefined);
  };
  return { share, start, cancel };
}

export function ExportProgress({ exporter: { share, cancel } }: { exporter: Exporter }): JSX.Element | null {
  const page = usePage();
  if (share === undefined) return null;
  return (
    <div class="row export-progress">
      <progress class="grow" aria-label={page.say(words).exporting} value={share} />
      <button type="button" onClick={cancel}>
        {page.say(common).cancel}
      </button>
    </div>
  );
}
