import type { ComponentType, JSX } from "preact";
import { t } from "../messages/common.ts";
import { type Tab, tab } from "../state/ui.ts";
import { Calls } from "./calls.tsx";
import { Code } from "./code.tsx";
import { Data } from "./data.tsx";
import { TextBox } from "./text.tsx";

const VIEWS: Record<Tab, ComponentType> = { code: Code, calls: Calls, data: Data, text: TextBox };
const NAMES = Object.keys(VIEWS) as Tab[];

function choose(name: Tab): void {
  tab.value = name;
}

function onKeyDown(event: KeyboardEvent): void {
  const at = NAMES.indexOf(tab.value);
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % NAMES.length, Home: 0, End: -1 }[event.code];
  const name = to === undefined ? undefined : NAMES.at(to);
  if (!name) return;
  event.preventDefault();
  choose(name);
  document.getElementById(`tab-${name}`)?.focus();
}

/** After a click, the arrow keys should go on stepping the run, not switching tabs. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function Tabs(): JSX.Element {
  const View = VIEWS[tab.value];
  return (
    <div class="tabs">
      <div role="tablist">
        {NAMES.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={tab.value === name}
            aria-controls="tab-view"
            tabIndex={tab.value === name ? 0 : -1}
            onClick={() => choose(name)}
            onMouseDown={keepFocus}
            onKeyDown={onKeyDown}
          >
            {t.value.tabs[name]}
          </button>
        ))}
      </div>
      <div id="tab-view" role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
        <View />
      </div>
    </div>
  );
}
