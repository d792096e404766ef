// The browser's ways in and out: the clipboard, downloads and the file chooser.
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

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export function chooseFile(take: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  input.click();
}
