import { ChevronDown, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CallNode } from "../../lib/wasm/stepladder.js";
import { t } from "../messages/panel.ts";
import { IconButton } from "../parts/icon-button.tsx";
import { player, stage } from "../state/workspace.ts";

const FRAMES_SHOWN = 6;
const LEVELS_SHOWN = 5;
const SIBLINGS_SHOWN = 2;

const callsAt = (path: number[]): CallNode[] => stage.use((board) => board.calls(Uint32Array.from(path))) ?? [];

/** `running` is the rest of the way to the current step, if that goes through this call. */
function Call({ node, path, running }: { node: CallNode; path: number[]; running: number[] | undefined }): JSX.Element {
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
            label={t.value.expand(node.label)}
            pressed={open}
            onClick={() => setToggled(!open)}
          />
        )}
        <button type="button" class="quiet" onClick={() => player.go(node.first)}>
          <code>{node.label}</code>
          {node.repeated && <span class="badge">{t.value.repeated}</span>}
          <span class="muted push">{t.value.steps(node.steps)}</span>
        </button>
      </div>
      {open && <Branches path={path} running={running} />}
    </li>
  );
}

/** Only open calls are ever asked for, so the tree can be of any size. */
function Branches({ path, running }: { path: number[]; running: number[] | undefined }): JSX.Element {
  const nodes = useMemo(() => callsAt(path), [stage.run.value, path.join()]);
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
          {t.value.moreCalls(count)}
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
  const moment = player.settled.value;
  const [levels, setLevels] = useState(LEVELS_SHOWN);
  const box = useRef<HTMLDivElement>(null);
  const stack = useMemo(() => (moment && stage.use((board) => board.stack(moment.position))) ?? [], [moment]);
  const hasTree = useMemo(() => callsAt([]).length > 0, [stage.run.value]);
  useLayoutEffect(() => {
    const [frame, current] = [box.current, box.current?.querySelector<HTMLElement>("[aria-current]")];
    if (frame && current && current.offsetTop - frame.scrollTop > frame.clientHeight - 40)
      frame.scrollTop = current.offsetTop - frame.clientHeight + 80;
  }, [moment]);
  if (!hasTree) return <p class="muted">{t.value.noCalls}</p>;

  const path = stack.map(([place]) => place);
  const top = Math.max(path.length - levels, 0);
  const goToFrame = (depth: number): void => {
    const node = callsAt(path.slice(0, depth)).find(({ place }) => place === path[depth]);
    if (node) player.go(node.first);
  };
  return (
    <div class="scroller stack" ref={box}>
      <h2>{t.value.stack}</h2>
      <ol class="frames">
        {stack.length === 0 && <li class="muted">{t.value.emptyStack}</li>}
        {stack.length > FRAMES_SHOWN && <li class="muted">{t.value.outerCalls(stack.length - FRAMES_SHOWN)}</li>}
        {[...stack.entries()].slice(-FRAMES_SHOWN).map(([depth, [, label]]) => (
          <li key={depth}>
            <button type="button" onClick={() => goToFrame(depth)}>
              <code>{label}</code>
            </button>
          </li>
        ))}
      </ol>
      <h2>{t.value.tree}</h2>
      {top > 0 && (
        <button type="button" class="link more" onClick={() => setLevels(levels + LEVELS_SHOWN)}>
          {t.value.outerCalls(top)}
        </button>
      )}
      <Branches key={path.slice(0, top).join()} path={path.slice(0, top)} running={path.slice(top)} />
    </div>
  );
}
