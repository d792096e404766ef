import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../ui/page.ts";
import type { TabPart } from "../ui/parts.ts";

/** After a click, the arrow keys should go on stepping the run, not switching tabs. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** The least height, in lines of text, at which two tabs share the room. A lesson's page is about one, and keeps more for it. */
const LINES_FOR_TWO = { usual: 22, lesson: 28 };

function TabView({ open }: { open: TabPart }): JSX.Element {
  const page = usePage();
  const under = page.tabs.value.find(({ id }) => id === open.above);
  const box = useRef<HTMLDivElement>(null);
  const [lines, setLines] = useState(0);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = (): void =>
      setLines(Math.floor(element.clientHeight / Number.parseFloat(getComputedStyle(element).fontSize)));
    measure();
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    return () => resizes.disconnect();
  }, []);
  const { lesson, activity } = page.workspace.setting.value;
  const Under = lines >= LINES_FOR_TWO[lesson && !activity ? "lesson" : "usual"] && under?.Body;
  return (
    <div
      ref={box}
      id="tab-view"
      role="tabpanel"
      aria-labelledby={`tab-${open.id}`}
      class={Under ? "shared" : undefined}
    >
      <open.Body />
      {Under && <Under />}
    </div>
  );
}

export function Tabs(): JSX.Element | null {
  const page = usePage();
  const [{ workspace }, tabs, open] = [page, page.tabs.value, page.tab.value];
  if (!open) return null;
  const { runs } = workspace.setting.value;
  const choose = (tab: TabPart): void => workspace.adjust({ tab: tab === tabs[0] ? undefined : tab.id });
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(open);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.code];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    choose(tab);
    document.getElementById(`tab-${tab.id}`)?.focus();
  };
  return (
    <div class="tabs">
      <div class="tab-row" hidden={page.hidden.value.includes("code")}>
        <div role="tablist">
          {tabs.map((tab) => (
            <button
              key={tab.id}
              id={`tab-${tab.id}`}
              type="button"
              role="tab"
              aria-selected={tab === open}
              aria-controls="tab-view"
              tabIndex={tab === open ? 0 : -1}
              onClick={() => choose(tab)}
              onMouseDown={keepFocus}
              onKeyDown={onKeyDown}
            >
              {page.say((!runs && tab.nameOn?.(page.puzzle.value, workspace.doc.value.options)) || tab.name)}
            </button>
          ))}
        </div>
        <div class="group tab-tools">{open.Tools && <open.Tools />}</div>
      </div>
      <TabView open={open} />
    </div>
  );
}
