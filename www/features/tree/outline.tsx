// The tree as nested lists, for a screen reader and for the keyboard.
import { useComputed } from "@preact/signals";
import { ChevronDown, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Reveal, Siblings, TreeNode } from "../../../js/lib/wasm/stepladder.js";
import type { Board } from "../../model/board.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { usePage } from "../../ui/page.ts";
import { revealed, withTree } from "./access.ts";
import { factsOf, nameOf } from "./describe.ts";
import { words } from "./words.ts";

const FRAMES_SHOWN = 6;
const LEVELS_SHOWN = 5;
const SIBLINGS_SHOWN = 2;

interface Place {
  board: Board;
  reveal: Reveal;
  path: number[];
  /** The rest of the way to the current step, if that goes through this call. */
  running: number[] | undefined;
  /** The calls at each level of that way, from this one down. */
  known: Siblings[];
}

function Call({ node, ...place }: Place & { node: TreeNode }): JSX.Element {
  const page = usePage();
  const [{ running }, t, name] = [place, page.say(words), nameOf(page, node)];
  const [toggled, setToggled] = useState<boolean>();
  useLayoutEffect(() => setToggled(undefined), [running === undefined]);
  const open = !node.leaf && (toggled ?? running !== undefined);
  return (
    <li>
      <div class={`call ${running ? "running" : ""}`} aria-current={running?.length === 0 ? "step" : undefined}>
        {node.leaf ? (
          <span class="leaf" />
        ) : (
          <IconButton
            icon={open ? ChevronDown : ChevronRight}
            class="plain"
            label={t.expand(name)}
            pressed={open}
            onClick={() => setToggled(!open)}
          />
        )}
        <button
          type="button"
          class="quiet"
          onClick={() => page.runLocked.value || page.workspace.player.go(node.first)}
        >
          <code>{name}</code>
          <span class="muted">{factsOf(page, node).join(" · ")}</span>
          <span class="muted push">{t.steps(node.steps)}</span>
        </button>
      </div>
      {open && <Branches {...place} />}
    </li>
  );
}

/** Only open calls are ever asked for, so the tree can be of any size. */
function Branches({ board, reveal, path, running, known }: Place): JSX.Element | null {
  const t = usePage().say(words);
  const [reach, setReach] = useState(SIBLINGS_SHOWN);
  const atHand = running && reach === SIBLINGS_SHOWN ? known[0] : undefined;
  const siblings = atHand ?? withTree(board, (handle) => handle.calls(reveal, Uint32Array.from(path), reach));
  if (!siblings) return null;
  const more = (count: number): JSX.Element | false =>
    count > 0 && (
      <li>
        <button type="button" class="link more" onClick={() => setReach(reach * 4)}>
          {t.moreCalls(count)}
        </button>
      </li>
    );
  return (
    <ul class="tree">
      {more(siblings.before)}
      {siblings.calls.map((node, at) => {
        const nth = siblings.before + at;
        const below = running?.[0] === nth ? running.slice(1) : undefined;
        const place = { board, reveal, path: [...path, nth], running: below, known: known.slice(1) };
        return <Call key={nth} node={node} {...place} />;
      })}
      {more(siblings.after)}
    </ul>
  );
}

/** Unless it is `seen`, it rests during playback, of which a screen reader says nothing. */
export function Outline({ board, seen }: { board: Board; seen: boolean }): JSX.Element {
  const page = usePage();
  const [{ player }, t, reveal] = [page.workspace, page.say(words), useComputed(() => revealed(page)).value];
  const frame = player.playing.value ? seen && player.settled.value : board.frame.value;
  const [levels, setLevels] = useState(LEVELS_SHOWN);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [scroller, current] = [box.current, box.current?.querySelector<HTMLElement>("[aria-current]")];
    if (seen && scroller && current && current.offsetTop - scroller.scrollTop > scroller.clientHeight - 40)
      scroller.scrollTop = current.offsetTop - scroller.clientHeight + 80;
  }, [frame, seen]);

  const way = withTree(board, (handle) => handle.callPath(reveal, FRAMES_SHOWN, levels, SIBLINGS_SHOWN));
  const { path = [], calls = [], levels: known = [] } = way ?? {};
  const top = Math.max(path.length - levels, 0);
  return (
    <div class="tree-outline stack" ref={box}>
      <h2>{t.path}</h2>
      <ol class="frames">
        {path.length === 0 && <li class="muted">{t.emptyStack}</li>}
        {path.length > calls.length && <li class="muted">{t.outerCalls(path.length - calls.length)}</li>}
        {calls.map((node, at) => (
          <li key={path.length - calls.length + at}>
            <button type="button" onClick={() => page.runLocked.value || player.go(node.first)}>
              <code>{nameOf(page, node)}</code>
            </button>
          </li>
        ))}
      </ol>
      <h2>{t.tree}</h2>
      {top > 0 && (
        <button type="button" class="link more" onClick={() => setLevels(levels + LEVELS_SHOWN)}>
          {t.outerCalls(top)}
        </button>
      )}
      <Branches
        key={path.slice(0, top).join()}
        board={board}
        reveal={reveal}
        path={path.slice(0, top)}
        running={path.slice(top)}
        known={known}
      />
    </div>
  );
}
