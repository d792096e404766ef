// The sheet of steps: a range of the run on the board, each step with its sentence.
import type { PaperSize } from "../../../js/lib/wasm/stepladder.js";
import { SignList } from "../../ui/board/legend.tsx";
import { sentenceAt, titleOf } from "../../ui/narration.ts";
import type { Page } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { atStep, onBoard, type Range, stepCount } from "../share/steps.ts";
import type { Draft, Drafting } from "./drafting.ts";
import { type Block, paginate, ROOM } from "./pages.tsx";
import { Drawn, fits, type Lend, leastSize, type Picture } from "./pictures.tsx";
import { words } from "./words.ts";

const GAP = 8;
/** A whole board leaves room for the title and a caption. */
const LARGEST_WHOLE: PaperSize = { width: ROOM.width, height: ROOM.height - 170 };
/** Of a larger one, six parts go on a page. */
const WINDOW: PaperSize = { width: (ROOM.width - GAP) / 2, height: 230 };

interface Step {
  picture: Picture;
  least: PaperSize;
  place: string;
  sentence: string;
}

/** Lends the page's own board, which may hold a recording. */
function boardAt({ workspace }: Page, step: bigint): Lend {
  const board = workspace.player.shown.value;
  return (work) => atStep([board], step, () => onBoard(board, work));
}

function stepAt(page: Page, step: bigint): Step {
  const [board, lend] = [page.workspace.player.shown.value, boardAt(page, step)];
  const frame = lend((handle) => handle.seek(String(step), false));
  const picture = { lend, look: {} };
  return {
    picture,
    least: leastSize(picture),
    place: page.say(common).position(step + 1n, board.run.value.length ?? 0n),
    sentence: frame ? sentenceAt(page, board, frame) : "",
  };
}

function cropped(step: Step): Step {
  const picture = { ...step.picture, part: step.picture.lend((handle) => handle.paperWindow(WINDOW)) };
  return { ...step, picture, least: leastSize(picture) };
}

/** The steps in rows, unless one of them is too wide for that. */
function rowsOf(steps: readonly Step[], columns: number): Block[] | undefined {
  const width = (ROOM.width - GAP * (columns - 1)) / columns;
  if (columns > 1 && steps.some(({ least }) => least.width > width + 0.5)) return undefined;
  const height = Math.max(...steps.map(({ least }) => least.height));
  return Array.from({ length: Math.ceil(steps.length / columns) }, (_, row) => ({
    draw: (spare) => (
      <div class={`steps of-${columns}`}>
        {steps.slice(row * columns, (row + 1) * columns).map(({ picture, place, sentence }) => (
          <figure key={place}>
            <Drawn
              picture={spare === undefined ? undefined : picture}
              room={{ width, height: height + (spare ?? 0) }}
            />
            <figcaption>
              <b>{place}</b>
              {sentence}
            </figcaption>
          </figure>
        ))}
      </div>
    ),
  }));
}

export async function draftSteps(drafting: Drafting, range: Range): Promise<Draft> {
  const { page } = drafting;
  const [t, { engine, player }, puzzle] = [page.say(words), page.workspace, page.puzzle.value];
  await engine.extend();
  await drafting.breathe();
  const board = player.shown.value;

  const whole: Step[] = [];
  for (let step = range.first; step <= range.last; step++) {
    await drafting.breathe(whole.length / stepCount(range));
    whole.push(stepAt(page, step));
  }
  const isCropped = whole.some(({ least }) => !fits(least, LARGEST_WHOLE));
  const steps = isCropped ? whole.map(cropped) : whole;

  const isOwn = board.spec.value.program;
  const title = `${page.say(puzzle.words).name} · ${isOwn ? t.ownProgram : titleOf(page, board)}`;
  const opening: Block = {
    rigid: true,
    draw: () => (
      <div class="opening">
        <h1>{title}</h1>
        {isCropped && <p>{t.cropped}</p>}
        <SignList page={page} signs={puzzle.legend(isOwn ? {} : board.doc.value.options)} />
      </div>
    ),
  };
  // The fewest pages, and on those the largest pictures.
  const [best] = [1, 2, 3]
    .map((columns) => rowsOf(steps, columns))
    .flatMap((rows) => (rows ? [[opening, ...rows]] : []))
    .map((blocks) => ({ blocks, pages: paginate(blocks, page.preferences.locale.value).length }))
    .sort((a, b) => a.pages - b.pages);
  return {
    sheet: { title, pages: await drafting.set(best?.blocks ?? [], title) },
    notes: isCropped ? [t.cropped] : [],
  };
}
