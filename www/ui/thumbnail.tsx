import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Doc } from "../../js/lib/wasm/stepladder.js";
import { withHandle } from "../model/doc.ts";
import { usePage } from "./page.ts";

/** A small picture of a puzzle, with no step on it. */
export function Thumbnail({ doc }: { doc: Doc }): JSX.Element {
  const { workspace, preferences } = usePage();
  const canvas = useRef<HTMLCanvasElement>(null);
  const dark = preferences.dark.value;
  useEffect(() => {
    // A task each, so that a list of large cities does not hold up the page.
    const timer = setTimeout(() => {
      const target = canvas.current;
      if (target) withHandle(workspace.engine, doc, (handle) => handle.paintFigure(target, 1, 440, dark));
    });
    return () => clearTimeout(timer);
  }, [doc.puzzle, dark]);
  return <canvas ref={canvas} class="thumbnail" />;
}
