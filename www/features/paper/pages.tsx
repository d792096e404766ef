// Lays blocks out on A4 pages. Sizes are CSS pixels, and `sheet.css` has the same ones in millimetres.
import { type ComponentChild, render } from "preact";
import type { PaperSize } from "../../../js/lib/wasm/stepladder.js";
import style from "./sheet.css?inline";

/** What a page has under its running head, less a little for a printer whose fonts differ. */
export const ROOM: PaperSize = { width: 702, height: 984 };

/** Something that is never cut by the end of a page. */
export interface Block {
  /** With no `spare`, it is only being measured, at its least height. Otherwise it may be that much taller. */
  draw(spare?: number): ComponentChild;
  /** It has no use for spare height. */
  rigid?: boolean;
}

/** A document. Each page is HTML with no inline style, which the app's policy would refuse. */
export interface Paper {
  title: string;
  pages: string[];
}

type Measured = Block & { height: number };

export function markup(content: ComponentChild): string {
  const holder = document.createElement("div");
  render(content, holder);
  return holder.innerHTML;
}

export function sheetStyle(view: Window = window): CSSStyleSheet {
  const sheet = new (view as typeof window).CSSStyleSheet();
  sheet.replaceSync(style);
  return sheet;
}

function measure(blocks: readonly Block[], lang: string): Measured[] {
  const host = document.body.appendChild(Object.assign(document.createElement("div"), { lang }));
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheetStyle()];
  root.innerHTML = markup(
    <div class="page measured">
      {blocks.map((block) => (
        <div key={block}>{block.draw()}</div>
      ))}
    </div>,
  );
  const heights = [...root.querySelectorAll(".measured > *")].map((each) => each.getBoundingClientRect().height);
  host.remove();
  return blocks.map((block, at) => ({ ...block, height: heights[at] ?? 0 }));
}

/** The fewest pages that hold the blocks in order, filled as evenly as they can be. */
export function paginate(blocks: readonly Block[], lang: string): Measured[][] {
  const measured = measure(blocks, lang);
  // For each number of leading blocks: the best way to set them, and where its last page begins.
  const best = [{ pages: 0, waste: 0, from: 0 }];
  for (let end = 1; end <= measured.length; end++) {
    const ways = [];
    for (let from = end - 1, left = ROOM.height; from >= 0; from--) {
      left -= measured[from]?.height ?? 0;
      // A block that is taller than a page runs on to the next.
      if (left < 0 && ways.length > 0) break;
      const { pages = 0, waste = 0 } = best[from] ?? {};
      ways.push({ pages: pages + 1, waste: waste + left ** 2, from });
    }
    best.push(ways.reduce((a, b) => ((a.pages - b.pages || a.waste - b.waste) <= 0 ? a : b)));
  }
  const pages: Measured[][] = [];
  for (let end = measured.length; end > 0; end = best[end]?.from ?? 0)
    pages.unshift(measured.slice(best[end]?.from, end));
  return pages;
}

/** One page, whose blocks share out the height that is left. */
export function drawPage(blocks: readonly Measured[], head: string, number: number, count: number): string {
  const left = ROOM.height - blocks.reduce((sum, { height }) => sum + height, 0);
  const spare = Math.max(left, 0) / Math.max(blocks.filter(({ rigid }) => !rigid).length, 1);
  return markup(
    <section class="page">
      <header>
        <span>{head}</span>
        <span>{`${number} / ${count}`}</span>
      </header>
      {blocks.map((block) => block.draw(block.rigid ? 0 : spare))}
    </section>,
  );
}
