import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../messages/common.ts";
import { dismiss, type Notice, notices } from "../state/notices.ts";
import { IconButton } from "./icon-button.tsx";

/** The open dialogs. A modal makes the rest of the page inert, so notices show inside the topmost. */
const hosts = signal<readonly string[]>([]);

export function useNoticeHost(host: string): void {
  useLayoutEffect(() => {
    hosts.value = [...hosts.peek(), host];
    return () => {
      hosts.value = hosts.peek().filter((each) => each !== host);
    };
  }, [host]);
}

function act(notice: Notice): void {
  dismiss(notice);
  notice.action?.run();
}

export function Notices({ host }: { host?: string }): JSX.Element {
  const shown = hosts.value.at(-1) === host ? notices.value : [];
  return (
    <div class="notices" role="status">
      {shown.map((notice) => (
        <div class="notice" key={notice}>
          <p>{notice.text}</p>
          {notice.action && (
            <button type="button" onClick={() => act(notice)}>
              {notice.action.label}
            </button>
          )}
          {!notice.brief && <IconButton icon={X} label={t.value.close} onClick={() => dismiss(notice)} />}
        </div>
      ))}
    </div>
  );
}
