import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { usePage } from "../../ui/page.ts";
import { AnimationTab } from "./animation-tab.tsx";
import { Choices, type Tab } from "./choices.ts";
import { DataTab } from "./data-tab.tsx";
import { EmbedTab } from "./embed-tab.tsx";
import { type Exporter, ExportProgress, useExporter } from "./exporting.tsx";
import { FigureTab } from "./figure-tab.tsx";
import { LinkField, useFragment } from "./links.tsx";
import { words } from "./words.ts";
import "./share.css";

interface TabProps {
  exporter: Exporter;
  fragment: string;
}

const TABS: Record<Tab, ComponentType<TabProps>> = {
  figure: FigureTab,
  animation: AnimationTab,
  embed: EmbedTab,
  data: DataTab,
};

export function ShareDialog({ title }: { title: string }): JSX.Element {
  const page = usePage();
  const [t, { tab }, exporter, fragment] = [page.say(words), page.own(Choices), useExporter(), useFragment()];
  useLayoutEffect(() => page.workspace.player.pause(), []);
  const [Sharing, Body] = [page.activity.value?.Sharing, TABS[tab.value]];
  return (
    <Dialog title={title} wide>
      <LinkField fragment={fragment} />
      {Sharing && <Sharing />}
      <div class="row share-tabs">
        <fieldset class="segments" aria-label={t.whatKind}>
          {(Object.keys(TABS) as Tab[]).map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === tab.value}
              onClick={() => {
                tab.value = each;
              }}
            >
              {t.tabs[each]}
            </button>
          ))}
        </fieldset>
        <div class="group push">
          {page.parts.papers
            ?.filter((part) => page.offers(part))
            .map((part) => (
              <button key={part.id} type="button" class="quiet" onClick={() => page.openDialog(part)}>
                <part.icon size={16} aria-hidden />
                {page.say(part.name)}
              </button>
            ))}
        </div>
      </div>
      <Body exporter={exporter} fragment={fragment} />
      <ExportProgress exporter={exporter} />
    </Dialog>
  );
}
