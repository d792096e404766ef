// The browser's ways in and out: the clipboard, downloads and the file chooser.
import { toLink } from "../model/link.ts";
import type { Page } from "./page.ts";
import { common } from "./words.ts";

/** Long enough for a slow disk to take the download. */
const KEEP_URL_MS = 60_000;

/** For pages on plain HTTP, which have no clipboard API. */
function copyBySelection(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

export async function copyText(page: Page, text: string): Promise<void> {
  const copied =
    (await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    )) || copyBySelection(text);
  page.notify(() => page.say(common)[copied ? "copied" : "copyFailed"], { brief: copied });
}

/** KakaoTalk's own browser drops a download in silence, so the user is offered the way out of it. */
function leaveKakaoTalk(page: Page): void {
  const view = `${location.href.replace(/#.*/s, "")}#${toLink(page.workspace.engine, page.workspace.view())}`;
  const run = (): void => location.assign(`kakaotalk://web/openExternal?url=${encodeURIComponent(view)}`);
  page.notify(() => page.say(common).inKakaoTalk, { action: { name: () => page.say(common).openInBrowser, run } });
}

export function download(page: Page, name: string, content: Blob): void {
  if (/KAKAOTALK/i.test(navigator.userAgent)) {
    leaveKakaoTalk(page);
    return;
  }
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export const chooseFile = (take: (file: File) => void): void => chooseFiles(([file]) => take(file), "file");

export function chooseFiles(
  take: (files: [File, ...File[]]) => void,
  what: "file" | "files" | "folder" = "files",
): void {
  const how = { multiple: what === "files", webkitdirectory: what === "folder" };
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true, ...how });
  // iOS may collect an input that is not in the document before it has reported the choice.
  document.body.append(input);
  input.oncancel = () => input.remove();
  input.onchange = () => {
    const [first, ...rest] = input.files ?? [];
    if (first) take([first, ...rest]);
    input.remove();
  };
  input.click();
}
