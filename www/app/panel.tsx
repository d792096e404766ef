import { ArrowLeft } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Furnishing } from "../../js/lib/wasm/stepladder.js";
import { Answer } from "../features/answer/answer.tsx";
import { LessonCard } from "../features/lessons/index.ts";
import { why } from "../features/why/index.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import { NotReady, useFullEngine } from "../ui/lazy.tsx";
import { usePage } from "../ui/page.ts";
import type { ActivityPart } from "../ui/parts.ts";
import { Tabs } from "./tabs.tsx";
import { words } from "./words.ts";
import "./panel.css";

/** The button that begins an activity, or that of the menu that holds it. */
function opener(id: string): HTMLElement | null | undefined {
  const buttons = [...document.querySelectorAll<HTMLElement>(`[data-part=${id}]`)];
  return buttons.find((each) => each.offsetParent) ?? buttons[0]?.closest(".menu")?.querySelector("button");
}

function ActivityFrame({ part }: { part: ActivityPart }): JSX.Element {
  const page = usePage();
  const heading = useRef<HTMLHeadingElement>(null);
  const engine = useFullEngine(part.needsFullEngine ?? false);
  const inLesson = page.workspace.setting.value.lesson !== undefined;
  // The button that opened this is out of sight, so the keyboard needs a new place to stand.
  useLayoutEffect(() => {
    if (!inLesson) heading.current?.focus({ preventScroll: true });
  }, []);
  const back = (): void => {
    const { turns } = page.workspace.engine;
    page.endActivity();
    // The whole panel is built again, while the activity's worker may still hold a core.
    turns.spend();
    turns.afterRender(() => opener(part.id)?.focus({ preventScroll: true }));
  };
  return (
    <div class="activity" data-testid="activity">
      <div class="activity-head">
        <IconButton icon={ArrowLeft} label={page.say(words).back} onClick={back} />
        <h2 ref={heading} tabIndex={-1}>
          {page.say(part.name)}
        </h2>
        {part.Tools && <part.Tools />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="activity-body stack" tabIndex={0}>
        {engine === "ready" ? <part.Body /> : <NotReady state={engine} />}
      </div>
    </div>
  );
}

export function RunPanel(): JSX.Element {
  const page = usePage();
  const activity = page.activity.value;
  return (
    <>
      {activity && <ActivityFrame key={`${activity.id} ${page.workspace.kind.value}`} part={activity} />}
      <Tabs />
    </>
  );
}

export function Panel(): JSX.Element {
  const page = usePage();
  const [activity, setting] = [page.activity.value, page.workspace.setting.value];
  const hides = (part: Furnishing): boolean => page.hidden.value.includes(part);
  return (
    <section class={hides("pickers") ? "panel no-pickers" : "panel"} aria-label={page.say(words).panel}>
      {setting.lesson && <LessonCard />}
      {(!activity || activity === why) && !(hides("answer") && hides("pickers")) && (
        <Answer>
          {!activity && page.offers(why) && (
            <button type="button" data-part={why.id} onClick={() => page.begin(why)}>
              {page.say(why.name)}
            </button>
          )}
        </Answer>
      )}
      <RunPanel />
    </section>
  );
}
