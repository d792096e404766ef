import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useWords } from "../../ui/page.ts";
import type { Line } from "./listings.ts";
import { words } from "./words.ts";

const KEYWORDS =
  "and|auto|bool|boolean|break|class|const|continue|def|elif|else|False|false|final|for|from|if|import|in|int|is|long|new|None|nonlocal|not|or|public|return|static|True|true|using|void|while";
/** The three languages need only comments, keywords and numbers told apart. */
const TOKENS = new RegExp(`((?:# |// ).*)|\\b(${KEYWORDS})\\b|\\b(\\d[\\d_']*)\\b`);
const TOKEN_CLASSES = [undefined, "comment", "keyword", "number"];

function highlight(text: string): JSX.Element[] {
  return text.split(TOKENS).flatMap((part, at) =>
    part
      ? [
          <span key={at} class={TOKEN_CLASSES[at % 4]}>
            {part}
          </span>,
        ]
      : [],
  );
}

interface Props {
  lines: Line[];
  /** The tag of the line to light. */
  lit: string | undefined;
  variables?: Record<string, unknown>;
  runTo?: (tag: string) => void;
}

export function ListingView({ lines, lit, variables = {}, runTo }: Props): JSX.Element {
  const t = useWords(words);
  const box = useRef<HTMLElement>(null);
  const coloured = useMemo(() => lines.map(({ text }) => <code key={text}>{highlight(text)}</code>), [lines]);
  useLayoutEffect(() => {
    // Only the listing scrolls: on a phone, the page must stay on the board.
    const [frame, line] = [box.current, box.current?.querySelector<HTMLElement>(".lit")];
    if (!frame || !line) return;
    const offset = line.offsetTop - frame.scrollTop;
    if (offset < 20 || offset + line.offsetHeight > frame.clientHeight - 20)
      frame.scrollTop = line.offsetTop - frame.clientHeight / 2.5;
  }, [lines, lit]);

  const values = Object.entries(variables).filter(([, value]) => value !== undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={box} class="listing" data-testid="code" tabIndex={0} aria-label={t.listing}>
      {lines.map(({ tags }, at) => {
        const [tag] = tags;
        const isLit = lit !== undefined && tags.includes(lit);
        const content = (
          <>
            <span class="line-number">{at + 1}</span>
            {coloured[at]}
          </>
        );
        return (
          <div key={at} class={isLit ? "line lit" : "line"} aria-current={isLit ? "step" : undefined}>
            {tag && runTo ? (
              <button type="button" title={t.runToLine(at + 1)} onClick={() => runTo(tag)}>
                {content}
              </button>
            ) : (
              <div>{content}</div>
            )}
            {isLit && values.length > 0 && (
              <p class="variables">
                {values.map(([name, value]) => (
                  <span key={name}>
                    {name} = <b>{String(value)}</b>
                  </span>
                ))}
              </p>
            )}
          </div>
        );
      })}
    </section>
  );
}
