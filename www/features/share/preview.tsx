import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { draw, type Shot } from "./figure.ts";
import { words } from "./words.ts";

/** What the style sheet keeps free around the picture. */
const RIM = 16;

interface Props {
  /** While there is none, the last picture stays. */
  shot: Shot | undefined;
  failed: boolean;
  /** Beside the picture's size. */
  children?: ComponentChildren;
}

/** The figure itself, painted as its PNG or GIF will be. */
export function Preview({ shot, failed, children }: Props): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState("");
  const { choice, boards = [], frame } = shot ?? {};
  const shown = [boards[0], boards[1]].flatMap((board) => [board?.run.value, board?.frame.value, board?.overlay.value]);
  useEffect(() => {
    const target = canvas.current;
    if (!shot || !target) return;
    try {
      draw(shot, (figure) => {
        const [width, height] = [figure.width(), figure.height()];
        const { clientWidth, clientHeight } = target.parentElement as HTMLElement;
        // A browser shrinks a canvas coarsely, so it is painted at the size at which it is seen.
        figure.paint(target, Math.min((clientWidth - RIM) / width, (clientHeight - RIM) / height) * devicePixelRatio);
        setSize(t.pixels(width, height));
      });
    } catch (error) {
      page.notifyError(error);
    }
  }, [choice, frame?.step, frame?.roomFor, ...shown]);
  const names = choice?.parts.map((part) => t.parts[part]) ?? [];
  return (
    <div class="share-preview">
      <div class="share-stage">
        {failed ? (
          <p class="error" role="alert">
            {page.say(common).notLoaded}
          </p>
        ) : (
          <canvas ref={canvas} role="img" aria-label={t.preview(names)} hidden={!size} />
        )}
      </div>
      <div class="share-facts muted small">
        <span data-testid="figure-size">{size}</span>
        {children}
      </div>
    </div>
  );
}
