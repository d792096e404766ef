import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Doc, toLink, writeDoc } from "../state/doc.ts";
import { currentPosition, stage } from "../state/workspace.ts";
import { copyText, download } from "./files.ts";
import { escapeHtml } from "./papers.ts";
import type { Range } from "./task.ts";
import { t } from "./words.ts";

/** Many chat tools and servers stop near here. */
const LONGEST_FOR_CHAT = 8000;
/** A longer text would only slow the box that shows it. It is still copied whole. */
const LONGEST_SHOWN = 20_000;

const pageUrl = (): string => location.href.replace(/[?#].*/s, "");
const isLocal = (): boolean => location.protocol === "file:" || ["127.0.0.1", "localhost"].includes(location.hostname);

export function useFragment(): string {
  const [doc, position] = [stage.doc.value, currentPosition()];
  return useMemo(() => toLink(doc, position), [doc, position]);
}

export function downloadText(doc: Doc): void {
  download(`${doc.kind}.txt`, new Blob([writeDoc(doc)], { type: "text/plain" }));
}

function CopyField({ label, button, text }: { label: string; button: string; text: string }): JSX.Element {
  return (
    <div class="row">
      <label class="field grow">
        {label}
        <input
          readOnly
          value={text.length > LONGEST_SHOWN ? `${text.slice(0, 200)}…` : text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <button type="button" onClick={() => copyText(text)}>
        {button}
      </button>
    </div>
  );
}

export function LinkField({ fragment }: { fragment: string }): JSX.Element {
  const link = `${pageUrl()}#${fragment}`;
  return (
    <>
      <CopyField label={t.value.link} button={t.value.copyLink} text={link} />
      {link.length > LONGEST_FOR_CHAT && (
        <div class="row">
          <p class="feedback is-wrong grow">{t.value.tooLong(link.length)}</p>
          <button type="button" onClick={() => downloadText(stage.doc.value)}>
            {t.value.getFile}
          </button>
        </div>
      )}
      {isLocal() && <p class="muted small">{t.value.local}</p>}
    </>
  );
}

export function EmbedField({ fragment, range }: { fragment: string; range: Range | undefined }): JSX.Element {
  const [loops, setLoops] = useState(false);
  const source = `${pageUrl()}?embed${loops && range ? `&loop=${range.first}-${range.last}` : ""}#${fragment}`;
  const snippet = `<iframe src="${escapeHtml(source)}" title="Stepladder" width="640" height="480" style="border:0;max-width:100%" loading="lazy"></iframe>`;
  return (
    <>
      <CopyField label={t.value.embed} button={t.value.copyEmbed} text={snippet} />
      <label class="tick">
        <input type="checkbox" checked={loops} onChange={(event) => setLoops(event.currentTarget.checked)} />
        {t.value.loop}
      </label>
    </>
  );
}
