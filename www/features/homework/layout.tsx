import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Notices } from "../../ui/notices.tsx";
import { type Furniture, usePage } from "../../ui/page.ts";
import { Workbench } from "../editor/workbench.tsx";
import { Announcer, Sentences } from "../transport/sentence.tsx";
import { Transport } from "../transport/transport.tsx";
import { words } from "./words.ts";
import "./homework.css";

interface Props extends Furniture {
  header: ComponentChildren;
  /** Whether the run may be stepped, and its code read. */
  runs: boolean;
  draws: boolean;
  /** Whether the step is told in words, as a prediction needs. */
  narrates: boolean;
  children: ComponentChildren;
}

const ignore = (): void => {};

/** The board with a task beside it. What is not offered is not in the document at all. */
export function Layout({ Divider, Dialogs, RunPanel, header, runs, draws, narrates, children }: Props): JSX.Element {
  const page = usePage();
  // Where nothing can be drawn and no task takes a tap, a tap does nothing and a drag moves the board.
  const { picker } = page.pointing;
  useEffect(() => {
    if (!draws) picker.value ??= ignore;
    else if (picker.value === ignore) picker.value = undefined;
  }, [draws, picker.value]);
  const classes = ["app homework", !draws && "is-held", page.workspace.player.boards.value[1] && "two-boards"];
  return (
    <div class={classes.filter(Boolean).join(" ")}>
      <header class="homework-header">{header}</header>
      <main style={{ "--split": page.preferences.chosen.value.split }}>
        <Workbench />
        <Divider />
        <section class="panel" aria-label={page.say(words).homework}>
          {children}
          {runs && <RunPanel />}
        </section>
        {runs && <Transport />}
        {!runs && narrates && (
          <div class="transport">
            <div class="narration">
              <Sentences />
            </div>
          </div>
        )}
        <Announcer />
        <Notices />
        <Dialogs />
      </main>
    </div>
  );
}
