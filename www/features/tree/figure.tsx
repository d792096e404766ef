import { ListTree, Scan, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { inFull, isHuge } from "../../../js/lib/words/numbers.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { usePage } from "../../ui/page.ts";
import { factsOf, nameOf } from "./describe.ts";
import type { Easel } from "./easel.ts";
import { Outline } from "./outline.tsx";
import { watchPointer } from "./pointer.ts";
import { words } from "./words.ts";

const ZOOM = 1.6;

function Tip({ easel }: { easel: Easel }): JSX.Element | null {
  const page = usePage();
  const [t, pointed] = [page.say(words), easel.pointed.value];
  if (!pointed) return null;
  const { node, at } = pointed;
  const [x, y] = [at[0] * 100, at[1] * 100];
  const isCall = node.kind === "call";
  const name = isCall ? nameOf(page, node) : node.kind === "gap" ? t.gap(node.calls) : t.wedge(node.calls);
  // It slides along itself as the pointer crosses the canvas, and so never leaves it.
  const style = {
    left: `${x}%`,
    top: `${y}%`,
    translate: `${-x}% ${y < 55 ? "1.5rem" : "calc(-100% - 1.25rem)"}`,
  };
  return (
    <div class="tree-tip" style={style} data-testid="tree-tip" aria-hidden>
      <b>{name}</b>
      {isCall && <span>{factsOf(page, node).join(" · ")}</span>}
      <span class="muted">{t.span(node.steps, BigInt(node.first) + 1n)}</span>
      {isHuge(node.steps) && node.kind === "wedge" && <small class="muted">{inFull(node.steps)}</small>}
    </div>
  );
}

/** One run's tree, as a picture and as an outline. `title` tells it from another beside it. */
export function Figure({ easel, title }: { easel: Easel; title?: string }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  // The reader of an article has no algorithm to choose, and in a pair the other run has the tree.
  const noTree = page.store && !title ? `${t.noTree} ${t.chooseSearch}` : t.noTree;
  const element = useRef<HTMLCanvasElement>(null);
  const [listed, setListed] = useState(false);
  useLayoutEffect(() => {
    const [canvas, listeners] = [element.current as HTMLCanvasElement, new AbortController()];
    easel.keepPainted(canvas, listeners.signal);
    watchPointer(canvas, easel, listeners.signal);
    return () => listeners.abort();
  }, [easel]);
  const [content, zoomed] = [easel.content.value, easel.zoomed.value];
  return (
    <div class={`tree-figure ${listed ? "listed" : ""}`}>
      {title && <h2>{title}</h2>}
      <div class="tree-slot">
        <canvas
          ref={element}
          class={zoomed ? "zoomed" : undefined}
          data-testid="tree"
          role="img"
          aria-label={title ? `${t.tree}: ${title}` : t.tree}
        />
        <Tip easel={easel} />
        {content !== "calls" && <p class="muted">{content === "no-tree" ? noTree : t.noCallsYet}</p>}
        {content === "calls" && <Outline board={easel.board} seen={listed} />}
      </div>
      <div class="tree-buttons">
        {content === "calls" && (
          <>
            <IconButton icon={ListTree} label={t.outline} pressed={listed} onClick={() => setListed(!listed)} />
            <IconButton icon={ZoomIn} label={t.zoomIn} onClick={() => easel.zoom(ZOOM)} />
            <IconButton icon={ZoomOut} label={t.zoomOut} disabled={!zoomed} onClick={() => easel.zoom(1 / ZOOM)} />
            {zoomed && <IconButton icon={Scan} label={t.fit} onClick={() => easel.fit()} />}
          </>
        )}
      </div>
    </div>
  );
}
