import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Task } from "../../../js/lib/wasm/stepladder.js";
import type { View } from "../../model/view.ts";
import { usePage } from "../../ui/page.ts";
import { type Posed, poseTask } from "../tasks/marking.ts";
import { ModelAnswer } from "../tasks/model-answer.tsx";
import { TaskPanel } from "../tasks/panel.tsx";
import { words } from "./words.ts";

/** A task's answer, once its page has been revealed. A table is shown filled in, and a program has none. */
export function RevealedAnswer({ view, task }: { view: View; task: Task }): JSX.Element | null {
  const page = usePage();
  const [posed, setPosed] = useState<Posed>();
  useEffect(() => {
    poseTask(page.workspace.engine, view, task).then(
      (found) => "unfit" in found || setPosed(found),
      (error: unknown) => page.notifyError(error),
    );
  }, []);
  if (!posed?.model) return null;
  if (posed.table) return <TaskPanel view={view} task={task} answer={posed.model} feedback={false} readOnly />;
  return (
    <p class="feedback lesson-words" data-testid="revealed">
      {page.say(words).rightAnswer}{" "}
      <strong>
        <ModelAnswer posed={posed} />
      </strong>
    </p>
  );
}
