import { effect, signal, untracked } from "@preact/signals";

export interface Notice {
  /** A function, so that it follows a change of language. */
  text(): string;
  /** A brief one goes by itself. */
  brief?: boolean;
  /** It goes as soon as this is false. */
  holds?(): boolean;
  action?: { name(): string; run(): void };
}

const BRIEF_MS = 4000;
const MOST_SHOWN = 3;

export class NoticeList {
  readonly shown = signal<readonly Notice[]>([]);
  /** The open dialogs. A modal makes the rest of the page inert, so notices show inside the topmost. */
  readonly hosts = signal<readonly string[]>([]);

  constructor() {
    effect(() => {
      for (const notice of this.shown.value) if (notice.holds?.() === false) this.dismiss(notice);
    });
  }

  add(notice: Notice): void {
    untracked(() => {
      const others = this.shown.value.filter((each) => !each.brief && each.text() !== notice.text());
      this.shown.value = [...others, notice].slice(-MOST_SHOWN);
    });
    if (notice.brief) setTimeout(() => this.dismiss(notice), BRIEF_MS);
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.peek().filter((each) => each !== notice);
  }
}
