// The half of a printing dialog that shows what will come out, and sends it.
import { Download, Printer } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { download } from "../../ui/files.ts";
import { usePage } from "../../ui/page.ts";
import { type Draft, Drafting, Unprintable } from "./drafting.ts";
import { paperFile, printPaper } from "./output.ts";
import { type Paper, sheetStyle } from "./pages.tsx";
import { words } from "./words.ts";
import "./paper.css";

/** Long enough that typing a name starts no draft. */
const SETTLE_MS = 200;
const PAGES_SHOWN = 4;

export type Make = (drafting: Drafting) => Promise<Draft>;

interface Outcome {
  of: Make | undefined;
  share?: number;
  draft?: Draft;
  refusal?: string;
}

/** Drafts again whenever `make` changes. What an earlier one made is never given. */
function useDraft(make: Make | undefined): Outcome {
  const page = usePage();
  const [outcome, setOutcome] = useState<Outcome>();
  useEffect(() => {
    if (!make) return;
    const control = new AbortController();
    const tell = (news: Omit<Outcome, "of">): void => {
      if (!control.signal.aborted) setOutcome({ ...news, of: make });
    };
    const start = (): Promise<void> =>
      make(new Drafting(page, control.signal, (share) => tell({ share }))).then(
        (draft) => tell({ draft }),
        (error: unknown) => tell({ refusal: error instanceof Unprintable ? error.message : page.describe(error) }),
      );
    const timer = setTimeout(start, outcome ? SETTLE_MS : 0);
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }, [make]);
  return outcome && outcome.of === make ? outcome : { of: make };
}

function Preview({ paper, label }: { paper: Paper; label: string }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    if (!root) return;
    root.adoptedStyleSheets = [sheetStyle()];
    root.innerHTML = paper.pages.slice(0, PAGES_SHOWN).join("");
  }, [paper]);
  return (
    <div role="img" aria-label={label}>
      <div ref={host} class="paper-pages" inert />
    </div>
  );
}

interface Props {
  /** With none, the dialog's fields are at fault, and say so. */
  make: Make | undefined;
  /** The file's name, with no ending. */
  name: string;
  /** The dialog's fields. */
  children: ComponentChildren;
}

export function Proof({ make, name, children }: Props): JSX.Element {
  const page = usePage();
  const [t, lang] = [page.say(words), page.preferences.locale.value];
  const { share, draft, refusal } = useDraft(make);
  const [wantsKey, setWantsKey] = useState(false);
  const isKey = wantsKey && draft?.key !== undefined;
  const paper = isKey ? draft.key : draft?.sheet;
  const save = (): void => paper && download(page, `${name}${isKey ? "-key" : ""}.html`, paperFile(paper, lang));
  return (
    <div class="paper-dialog">
      <div class="stack">
        {children}
        {refusal && (
          <p class="error" role="alert">
            {refusal}
          </p>
        )}
        {draft?.notes.map((note) => (
          <p key={note} class="feedback small">
            {note}
          </p>
        ))}
      </div>
      <div class="stack">
        <div class="row">
          {draft?.key && (
            <div class="segments">
              {[false, true].map((key) => (
                <button key={key} type="button" aria-pressed={key === isKey} onClick={() => setWantsKey(key)}>
                  {key ? t.key : t.questions}
                </button>
              ))}
            </div>
          )}
          <button type="button" class="push" disabled={!paper} onClick={save}>
            <Download size={16} aria-hidden="true" />
            {t.download}
          </button>
          <button type="button" class="primary" disabled={!paper} onClick={() => paper && printPaper(paper, lang)}>
            <Printer size={16} aria-hidden="true" />
            {t.print}
          </button>
        </div>
        <p class="muted small" role="status">
          {paper ? t.pages(paper.pages.length, PAGES_SHOWN) : "\u00a0"}
        </p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <div class="paper-preview" tabIndex={0}>
          {paper && <Preview paper={paper} label={t.preview} />}
          {make && !paper && !refusal && <progress aria-label={t.drafting} value={share} />}
        </div>
      </div>
    </div>
  );
}
