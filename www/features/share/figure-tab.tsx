import { Copy, Download } from "lucide-preact";
import type { JSX } from "preact";
import { givesAnswer } from "../../../js/lib/figure.ts";
import { useFullEngine } from "../../ui/lazy.tsx";
import { type Page, usePage } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { Choices } from "./choices.ts";
import type { Exporter } from "./exporting.tsx";
import { png, type Shot, svg } from "./figure.ts";
import { FigureOptions } from "./options.tsx";
import { Preview } from "./preview.tsx";
import { words } from "./words.ts";

/** Safari allows the write only within the click, so nothing is awaited before it. */
async function copyImage(page: Page, shot: Shot): Promise<void> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png(shot) })]);
    page.notify(() => page.say(common).copied, { brief: true });
  } catch {
    page.notify(() => page.say(words).cannotCopyImage);
  }
}

export function FigureTab({ exporter }: { exporter: Exporter }): JSX.Element {
  const page = usePage();
  const [t, { boards, figure, isBare }, engine] = [page.say(words), page.own(Choices), useFullEngine()];
  const shot: Shot = { page, boards: boards.value, choice: figure.value };
  const waits = engine !== "ready";
  const isWithheld =
    shot.choice.hideAnswer &&
    !isBare.value &&
    shot.boards.some(({ frame, run }) => givesAnswer({ frame: frame.value, length: run.value.length }));
  return (
    <div class="share-studio">
      <Preview shot={waits ? undefined : shot} failed={engine === "failed"} />
      <div class="stack">
        <FigureOptions />
        {isWithheld && <p class="muted small">{t.withheld}</p>}
        <div class="row share-actions">
          <button type="button" class="primary grow" disabled={waits} onClick={() => copyImage(page, shot)}>
            <Copy size={16} aria-hidden />
            {t.copyImage}
          </button>
          {Object.entries({ PNG: png, SVG: svg }).map(([name, make]) => (
            <button
              key={name}
              type="button"
              title={t.downloadAs(name)}
              disabled={waits}
              onClick={() => exporter.start(`.${name.toLowerCase()}`, () => make(shot))}
            >
              <Download size={16} aria-hidden />
              {name}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
