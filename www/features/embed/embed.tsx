// The compact player for an iframe. It reads no storage, writes no address, and takes no keys or scrolling.
import { effect, untracked } from "@preact/signals";
import { ExternalLink } from "lucide-preact";
import type { JSX } from "preact";
import type { Engine } from "../../engine/engine.ts";
import { fromLink, toLink } from "../../model/link.ts";
import { isMotionReduced } from "../../model/player.ts";
import { join } from "../../model/position.ts";
import type { Preferences } from "../../model/preferences.ts";
import { Workspace } from "../../model/workspace.ts";
import { BoardCanvas } from "../../ui/board/canvas.tsx";
import { catalogue } from "../../ui/catalogue.ts";
import { describeError } from "../../ui/errors.ts";
import { positionText, titleOf } from "../../ui/narration.ts";
import { Page, PageContext, usePage } from "../../ui/page.ts";
import type { Parts } from "../../ui/parts.ts";
import { Scrubber, StepButtons } from "../transport/controls.tsx";
import { Announcer, Sentences } from "../transport/sentence.tsx";
import "./embed.css";

export const open = catalogue("Open in Stepladder", "Stepladder에서 열기");

/** `loop=FIRST-LAST` in the query plays those steps over and over. */
function start(engine: Engine, query: URLSearchParams): Workspace {
  const view = fromLink(engine, location.hash);
  const [, first, last] = /^(\d{1,3999})-(\d{1,3999})$/.exec(query.get("loop") ?? "") ?? [];
  const loop = first && last && BigInt(first) < BigInt(last) ? { first: BigInt(first), last: BigInt(last) } : undefined;
  const workspace = new Workspace(engine, { drawingOf: () => view.doc }, [
    loop ? { ...view, position: join(loop.first) } : view,
  ]);
  const { player } = workspace;
  player.loop = loop;
  if (loop && !isMotionReduced()) {
    // A hard ladder has no steps until its search ends.
    effect(() => {
      if (player.length.value > 0n) untracked(() => player.play());
    });
  }
  return workspace;
}

function Place(): JSX.Element {
  const page = usePage();
  const { workspace } = page;
  // Packing a large puzzle on every step would make playback stutter, so the link is made when it is reached for.
  const aim = ({ currentTarget }: Event): void => {
    (currentTarget as HTMLAnchorElement).hash = toLink(workspace.engine, workspace.view());
  };
  return (
    <>
      <span class="step-number" data-testid="step">
        {positionText(page)}
      </span>
      <a
        class="button icon"
        href={location.pathname + location.hash}
        onPointerDown={aim}
        onClick={aim}
        target="_blank"
        rel="noopener"
        title={page.say(open)}
        aria-label={page.say(open)}
      >
        <ExternalLink size={18} aria-hidden />
      </a>
    </>
  );
}

export function embed(engine: Engine, preferences: Preferences, parts: Parts, query: URLSearchParams): JSX.Element {
  let page: Page;
  try {
    page = new Page(start(engine, query), preferences, parts);
  } catch (error) {
    return (
      <main class="embed">
        <p class="error" role="alert">
          {describeError(error, preferences.locale.value)}
        </p>
      </main>
    );
  }
  return (
    <PageContext.Provider value={page}>
      <main class="embed">
        <h1 class="unseen">Stepladder</h1>
        <div class="boards">
          {page.workspace.player.boards.value.map((board, _, all) => (
            <div class="board-frame" key={board}>
              {all.length > 1 && <h2>{titleOf(page, board)}</h2>}
              <BoardCanvas board={board} />
            </div>
          ))}
        </div>
        <Sentences />
        <div class="controls">
          <StepButtons />
          <Scrubber />
          <Place />
        </div>
        <Announcer />
      </main>
    </PageContext.Provider>
  );
}
