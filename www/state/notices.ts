import { signal } from "@preact/signals";
import { describeError } from "../messages/errors.ts";

export interface Notice {
  text: string;
  /** A brief one goes by itself. The rest stay until they are closed. */
  brief?: boolean;
  action?: { label: string; run: () => void };
}

const BRIEF_MS = 4000;
const MOST_SHOWN = 3;

export const notices = signal<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((each) => each !== notice);
}

export function notify(text: string, options: Omit<Notice, "text"> = {}): void {
  const notice = { text, ...options };
  notices.value = [...notices.peek().filter((each) => each.text !== text && !each.brief), notice].slice(-MOST_SHOWN);
  if (notice.brief) setTimeout(() => dismiss(notice), BRIEF_MS);
}

export function notifyError(error: unknown): void {
  notify(describeError(error));
}
