import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { awaited } from "../../model/awaited.ts";
import { tellNotLoaded } from "../../ui/lazy.tsx";
import { usePage } from "../../ui/page.ts";
import { words } from "./words.ts";
import "./pseudocode.css";

export interface Line {
  text: string;
  indent: number;
  /** Those of the steps that light it. A click runs to the first. */
  tags: string[];
}

function parse(source: string): Line[] {
  return source
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      const [text = "", ...tags] = line.split(" @");
      return { text: text.trim(), indent: text.search(/\S/) / 2, tags };
    });
}

/** That of the run on screen, once it has been fetched. */
export function usePseudocode(): Line[] {
  const page = usePage();
  const [puzzle, { options }] = [page.puzzle.value, page.workspace.player.shown.value.doc.value];
  const all = useMemo(() => awaited(Promise.resolve(puzzle.pseudocode?.()), () => tellNotLoaded(page)), [puzzle]).value;
  return parse((all && page.say(all)[options.algorithm ?? ""]?.(options)) ?? "");
}

export function PseudocodeView(): JSX.Element | null {
  const page = usePage();
  const [t, lines, box] = [page.say(words), usePseudocode(), useRef<HTMLElement>(null)];
  const lit = lines.findIndex(({ tags }) => tags.includes(page.workspace.player.settled.value?.tag ?? ""));
  // Only the listing scrolls: on a phone, the page has to stay on the board.
  useLayoutEffect(() => {
    const [list, line] = [box.current, box.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!list || !line) return;
    const keepInSight = (): void => {
      const [above, spare] = [line.offsetTop - list.scrollTop, list.clientHeight - line.offsetHeight];
      if (above < 0 || above > spare) list.scrollTop = line.offsetTop - spare / 2;
    };
    keepInSight();
    const resizes = new ResizeObserver(keepInSight);
    resizes.observe(list);
    return () => resizes.disconnect();
  }, [lit, t]);
  if (lines.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={box} class="pseudocode" data-testid="code" tabIndex={0} aria-label={t.listing}>
      <ol>
        {lines.map(({ text, indent, tags }, at) => {
          const tag = page.runLocked.value ? undefined : tags[0];
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the program's menu has these lines for the keyboard
            <li
              key={at}
              class={[tag && "stop", at === lit && "lit"].filter(Boolean).join(" ")}
              style={{ "--indent": indent }}
              aria-current={at === lit ? "step" : undefined}
              title={tag && t.runToLine(at + 1)}
              onClick={tag ? () => page.jump({ line: tag }) : undefined}
            >
              <span>{text}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
