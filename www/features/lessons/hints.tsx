import type { JSX } from "preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { usePage } from "../../ui/page.ts";
import { markdownHtml } from "./markdown.ts";

const words = catalogue({ first: "Give me a hint", next: "Another hint" }, { first: "힌트 보기", next: "다음 힌트" });

interface Props {
  hints: readonly string[];
  shown: number;
  showMore(): void;
}

/** A page's hints, one at a time. */
export function Hints({ hints, shown, showMore }: Props): JSX.Element {
  const t = usePage().say(words);
  return (
    <div class="lesson-hints small" aria-live="polite" data-testid="hints">
      {hints.slice(0, shown).map((hint, at) => (
        // The parser has escaped all that the author wrote.
        <div key={at} class="lesson-text" dangerouslySetInnerHTML={{ __html: markdownHtml(hint, {}) }} />
      ))}
      {shown < hints.length && (
        <button type="button" class="link" onClick={showMore}>
          {shown === 0 ? t.first : t.next}
        </button>
      )}
    </div>
  );
}
