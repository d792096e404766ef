import { Minimize, PanelRight, Presentation } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../../ui/icon-button.tsx";
import { MenuItem } from "../../ui/menu.tsx";
import { usePage } from "../../ui/page.ts";
import { present, togglePanel } from "./present.ts";
import { words } from "./words.ts";
import "./present.css";

export function PresentItem(): JSX.Element {
  const page = usePage();
  return <MenuItem icon={Presentation} name={page.say(words).present} onClick={() => present(page, true)} />;
}

export function PresentingButtons(): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  return (
    <div class="group presenting-buttons">
      <h1 class="unseen">Stepladder</h1>
      <IconButton
        icon={PanelRight}
        label={page.activity.value || page.workspace.setting.value.tab ? t.panel : t.code}
        pressed={page.presenting.value === "both"}
        class="plain"
        onClick={() => togglePanel(page)}
      />
      <IconButton icon={Minimize} label={t.stop} onClick={() => present(page, false)} />
    </div>
  );
}
