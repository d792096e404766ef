// One numbered question, or its answer, as blocks: beside its picture, over it, or over its parts.
import type { ComponentChild } from "preact";
import type { PaperSize } from "../../../js/lib/wasm/stepladder.js";
import type { Page } from "../../ui/page.ts";
import { Unprintable } from "./drafting.ts";
import { type Block, ROOM } from "./pages.tsx";
import { Drawn, fits, leastSize, type Picture } from "./pictures.tsx";
import { words } from "./words.ts";

/** What an item has, within its number and its padding. `sheet.css` agrees. */
const WIDTH = ROOM.width - 30;
const GAP = 14;
const USUAL_PICTURE_WIDTH = 320;
const LEAST_TEXT_WIDTH = 230;
/** A picture leaves room on its page for a question. */
const LARGEST: PaperSize = { width: WIDTH, height: ROOM.height - 150 };
const MOST_PARTS = 12;

export interface Item {
  number: number;
  text: ComponentChild;
  picture?: Picture;
  /** What the text needs across, if more than usual. */
  textWidth?: number;
  /** Its space for working: whatever is left, or enough for a program or a drawing. */
  works?: "spare" | "ample";
}

export const fitsPage = (picture: Picture): boolean => fits(leastSize(picture), LARGEST);

function blockOf(page: Page, { number, text, picture, textWidth = 0, works }: Item): Block {
  const least = picture ? leastSize(picture) : { width: 0, height: 0 };
  const besideText = WIDTH - GAP - Math.max(textWidth, LEAST_TEXT_WIDTH);
  const isBeside = picture && !picture.part && least.width <= besideText;
  const width = isBeside ? Math.min(Math.max(least.width * 1.25, USUAL_PICTURE_WIDTH), besideText) : WIDTH;
  const working = works && (
    <div class={works === "ample" ? "spare ample" : "spare"}>
      <div class="working">{page.say(words).working}</div>
    </div>
  );
  return {
    draw: (spare) => (
      <article class={`item ${isBeside ? "beside" : "over"}`}>
        <h2>{number}</h2>
        <div class="words">
          {text}
          {isBeside && working}
        </div>
        {picture && (
          <Drawn
            picture={spare === undefined ? undefined : picture}
            room={{ width, height: least.height + (spare ?? 0) }}
          />
        )}
        {!isBeside && working}
      </article>
    ),
  };
}

/** A picture that is too large for a page is split. One that would take too many pages is refused. */
export function blocksOf(page: Page, item: Item, size: string): Block[] {
  const [t, { picture }] = [page.say(words), item];
  if (!picture || fitsPage(picture)) return [blockOf(page, item)];
  const parts = picture.lend((handle) => handle.paperParts(LARGEST));
  if (parts.length > MOST_PARTS) throw new Unprintable(t.tooLarge(size, parts.length, MOST_PARTS));
  return parts.map((part, at) => {
    const text = [
      at === 0 && item.text,
      <p key="part" class="part">
        {t.part(at + 1, parts.length, part)}
      </p>,
    ];
    return blockOf(page, { ...item, text, picture: { ...picture, part } });
  });
}
