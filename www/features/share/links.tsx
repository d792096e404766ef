import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { toLink } from "../../model/link.ts";
import { copyText } from "../../ui/files.ts";
import { isLocal, LONGEST_FOR_CHAT, pageUrl } from "../../ui/links.ts";
import { usePage } from "../../ui/page.ts";
import { downloadText } from "./text-file.ts";
import { words } from "./words.ts";

/** A longer text would only slow the box that shows it. It is still copied whole. */
const LONGEST_SHOWN = 20_000;

export function useFragment(): string {
  const page = usePage();
  const { workspace } = page;
  return useMemo(
    () => toLink(workspace.engine, page.sharedView()),
    [workspace.doc.value, workspace.setting.value, workspace.position()],
  );
}

export function CopyField({ label, button, text }: { label: string; button: string; text: string }): JSX.Element {
  const page = usePage();
  return (
    <div class="row">
      <label class="field grow">
        {label}
        <input
          readOnly
          value={text.length > LONGEST_SHOWN ? `${text.slice(0, 200)}…` : text}
          onFocus={(event) => event.currentTarget.select()}
          onCopy={(event) => {
            if (text.length <= LONGEST_SHOWN) return;
            event.clipboardData?.setData("text/plain", text);
            event.preventDefault();
          }}
        />
      </label>
      <button type="button" onClick={() => copyText(page, text)}>
        {button}
      </button>
    </div>
  );
}

export function LinkField({ fragment, label }: { fragment: string; label?: string }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const link = `${pageUrl()}#${fragment}`;
  return (
    <>
      <CopyField label={label ?? t.link} button={t.copyLink} text={link} />
      {link.length > LONGEST_FOR_CHAT && (
        <div class="row">
          <p class="feedback is-wrong grow">{t.tooLong(link.length)}</p>
          <button type="button" onClick={() => downloadText(page)}>
            {t.getFile}
          </button>
        </div>
      )}
      {isLocal() && <p class="muted small">{t.local}</p>}
    </>
  );
}
