import { ChevronDown, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CallNode } from "../../../lib/wasm/stepladder.js";
import type { Player } from "../../model/player.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { usePage, useWords, useWorkspace } from "../../ui/page.ts";
import { words } from "./words.ts";
import "./code.css";

const FRAMES_SHOWN = 6;
const LEVELS_SHOWN = 5;
const SIBLINGS_SHOWN = 2;

const callsAt = (player: Player, path: number[]): CallNode[] =>
  player.shown.value.use((handle) => handle.calls(Uint32Array.from(path))) ?? [];

/** `running` is the rest of the way to the current step, if that goes through this call. */
function Call({ node, path, running }: { node: CallNode; path: number[]; running: number[] | undefined }): JSX.Element {
  const page = usePage();
  const [{ player }, t] = [page.workspace, page.say(words)];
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
            label={t.expand(node.label)}
            pressed={open}
            onClick={() => setToggled(!open)}
          />
        )}
        <button type="button" class="quiet" onClick={() => player.go(node.first)}>
          <code>{node.label}</code>
          {node.spot && <span class="muted">{page.say(page.puzzle.value.words).spot(node.spot)}</span>}
          {node.repeated && <span class="badge">{t.repeated}</span>}
          <span class="muted push">{t.steps(node.steps)}</span>
        </button>
      </div>
      {open && <Branches path={path} running={running} />}
    </li>
  );
}

/** Only open calls are ever asked for, so the tree can be of any size. */
function Branches({ path, running }: { path: number[]; running: number[] | undefined }): JSX.Element {
  const [{ player }, t] = [useWorkspace(), useWords(words)];
  const nodes = useMemo(() => callsAt(player, path), [player.shown.value.run.value, path.join()]);
  const [reach, setReach] = useState(SIBLINGS_SHOWN);
  const step = player.position.peek().step;
  const middle = running
    ? Math.max(
        nodes.findLastIndex(({ first }) => BigInt(first) <= step),
        0,
      )
    : 0;
  const [from, to] = [Math.max(middle - reach, 0), Math.min(Math.max(middle, reach) + reach + 1, nodes.length)];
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
      {more(from)}
      {nodes.slice(from, to).map((node) => (
        <Call
          key={node.place}
          node={node}
          path={[...path, node.place]}
          running={running?.[0] === node.place ? running.slice(1) : undefined}
        />
      ))}
      {more(nodes.length - to)}
    </ul>
  );
}

export function Calls(): JSX.Element {
  const [{ player }, t] = [useWorkspace(), useWords(words)];
  const frame = player.settled.value;
  const [levels, setLevels] = useState(LEVELS_SHOWN);
  const box = useRef<HTMLDivElement>(null);
  const stack = useMemo(
    () => (frame && player.shown.value.use((handle) => handle.stack(frame.position))) ?? [],
    [frame],
  );
  const hasTree = useMemo(() => callsAt(player, []).length > 0, [player.shown.value.run.value]);
  useLayoutEffect(() => {
    const [scroller, current] = [box.current, box.current?.querySelector<HTMLElement>("[aria-current]")];
    if (scroller && current && current.offsetTop - scroller.scrollTop > scroller.clientHeight - 40)
      scroller.scrollTop = current.offsetTop - scroller.clientHeight + 80;
  }, [frame]);
  if (!hasTree) return <p class="muted">{t.noCalls}</p>;

  const path = stack.map(([place]) => place);
  const top = Math.max(path.length - levels, 0);
  const goToFrame = (depth: number): void => {
    const node = callsAt(player, path.slice(0, depth)).find(({ place }) => place === path[depth]);
    if (node) player.go(node.first);
  };
  return (
    <div class="scroller stack" ref={box}>
      <h2>{t.path}</h2>
      <ol class="frames">
        {stack.length === 0 && <li class="muted">{t.emptyStack}</li>}
        {stack.length > FRAMES_SHOWN && <li class="muted">{t.outerCalls(stack.length - FRAMES_SHOWN)}</li>}
        {[...stack.entries()].slice(-FRAMES_SHOWN).map(([depth, [, label]]) => (
          <li key={depth}>
            <button type="button" onClick={() => goToFrame(depth)}>
              <code>{label}</code>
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
      <Branches key={path.slice(0, top).join()} path={path.slice(0, top)} running={path.slice(top)} />
    </div>
  );
}
