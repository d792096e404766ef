// The compact player. It reads no storage, writes no address, and leaves scrolling to the page around it.
import type { JSX } from "preact";
import { BoardCanvas } from "../../ui/board/canvas.tsx";
import { Legend } from "../../ui/board/legend.tsx";
import { describeError } from "../../ui/errors.ts";
import { titleOf } from "../../ui/narration.ts";
import { PageContext, usePage } from "../../ui/page.ts";
import { watchKeyboard } from "../editor/keyboard.ts";
import { watchPointer } from "../editor/pointer.ts";
import { ViewportButtons } from "../editor/viewport.tsx";
import { Announcer, Sentences } from "../transport/sentence.tsx";
import { Controls } from "./controls.tsx";
import { keepOwnKeys, stepByArrow, watchStepKeys } from "./keys.ts";
import { NothingToShow, type PartName } from "./settings.ts";
import type { Show, Shown } from "./show.ts";
import { AnswerLine, DrawingTools } from "./top-bar.tsx";
import { words } from "./words.ts";
import "../editor/editor.css";
import "./player.css";

const WATCHERS = [watchPointer, watchKeyboard, watchStepKeys];
/** The tab of the full page that each of these parts is. */
const TABS = { code: "code", tree: "calls" };

function Boards({ editable }: { editable: boolean }): JSX.Element {
  const page = usePage();
  const boards = page.workspace.player.boards.value;
  return (
    <div class={boards.length > 1 ? "boards pair" : "boards"}>
      {boards.map((board) => (
        <div class="board-frame" key={board}>
          {boards.length > 1 && <p class="board-title">{titleOf(page, board)}</p>}
          <BoardCanvas
            board={board}
            watchers={editable ? WATCHERS : undefined}
            cursor={editable ? "pointer" : undefined}
          />
        </div>
      ))}
      {editable && <ViewportButtons />}
    </div>
  );
}

function Pane({ part }: { part: keyof typeof TABS }): JSX.Element {
  const { parts, workspace } = usePage();
  const Body = parts.tabs.find(({ id }) => id === TABS[part])?.Body;
  const playing = workspace.player.playing.value ? " playing" : "";
  return <div class={`player-pane player-${part}${playing}`}>{Body && <Body />}</div>;
}

/** The other notices are about the engine, which every player shares. */
function BriefNotice(): JSX.Element {
  const notice = usePage().notices.shown.value.find(({ brief }) => brief);
  return (
    <div class="player-notice" role="status">
      {notice && <p>{notice.text()}</p>}
    </div>
  );
}

function Figure({ manner: { parts, editable, site }, first, reset }: Shown & { reset(): void }): JSX.Element {
  const has = (part: PartName): boolean => parts.includes(part);
  const edits = editable && has("board");
  return (
    <>
      {(edits || has("answer")) && (
        <div class="player-bar">
          {edits && <DrawingTools first={first.doc} reset={reset} />}
          {has("answer") && <AnswerLine />}
        </div>
      )}
      {(has("board") || has("code") || has("tree")) && (
        <div class="player-scene">
          {has("board") && <Boards editable={edits} />}
          {has("code") && <Pane part="code" />}
          {has("tree") && <Pane part="tree" />}
          <BriefNotice />
        </div>
      )}
      {/* A tree has its own legend. */}
      {has("legend") && (has("board") || !has("tree")) && <Legend />}
      {has("sentence") && <Sentences />}
      {has("controls") && <Controls site={site} />}
      <Announcer />
    </>
  );
}

export function Player({ show }: { show: Show }): JSX.Element {
  const [shown, refusal, locale] = [show.shown.value, show.refusal.value, show.preferences.locale.value];
  // A figure with no controls is meant to stand on its step.
  const steps = shown && (shown.manner.editable || shown.manner.parts.includes("controls"));
  const press = (event: KeyboardEvent): void => {
    if (steps) stepByArrow(event, shown.page.workspace.player);
    keepOwnKeys(event);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: it groups a figure with its controls, and is no part of a form
    <div class="player" role="group" aria-label="Stepladder" tabIndex={steps ? -1 : undefined} onKeyDown={press}>
      {shown ? (
        <PageContext.Provider key={shown.page} value={shown.page}>
          <Figure {...shown} reset={show.reset} />
        </PageContext.Provider>
      ) : (
        <p class="error" role="alert">
          {refusal instanceof NothingToShow ? words[locale][refusal.why] : describeError(refusal, locale)}
        </p>
      )}
    </div>
  );
}
