import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "./icon-button.tsx";
import type { Notice } from "./notice-list.ts";
import { usePage } from "./page.ts";
import { common } from "./words.ts";
import "./notices.css";

export function useNoticeHost(host: string): void {
  const { hosts } = usePage().notices;
  useLayoutEffect(() => {
    hosts.value = [...hosts.peek(), host];
    return () => {
      hosts.value = hosts.peek().filter((each) => each !== host);
    };
  }, [host]);
}

export function Notices({ host }: { host?: string }): JSX.Element {
  const page = usePage();
  const { notices } = page;
  const act = (notice: Notice): void => {
    notices.dismiss(notice);
    notice.action?.run();
  };
  return (
    <div class="notices" role="status">
      {(notices.hosts.value.at(-1) === host ? notices.shown.value : []).map((notice) => (
        <div class="notice" key={notice}>
          <p>{notice.text()}</p>
          {notice.action && (
            <button type="button" onClick={() => act(notice)}>
              {notice.action.name()}
            </button>
          )}
          {!notice.brief && (
            <IconButton icon={X} label={page.say(common).close} onClick={() => notices.dismiss(notice)} />
          )}
        </div>
      ))}
    </div>
  );
}
