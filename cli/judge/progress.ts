import type { JudgeSession } from "../../lib/wasm/stepladder.js";
import { t } from "../language.ts";

/** A log, or an IDE's console, cannot rewrite a line, so it gets a new one this often. */
const MS_BETWEEN_LINES = 2000;

/** Says on standard error how far the judging has got. */
export class Progress {
  #nextLine = 0;

  /** A `quiet` one writes only to a terminal, since a program that reads JSON may read both streams as one. */
  constructor(readonly quiet: boolean) {}

  show(session: JudgeSession, runs: number): void {
    const [tried, size] = [session.tried(), session.suiteSize()];
    const found = session.hasFailed() ? t("Found a fault. ", "오류를 찾았습니다. ") : "";
    const doing = session.isShrinking()
      ? t(`Looking for a smaller puzzle (run ${runs})`, `더 작은 반례를 찾는 중 (${runs}번째 실행)`)
      : t(`Puzzle ${tried} of ${size}`, `퍼즐 ${size}개 중 ${tried}번째`);
    this.say(found + doing);
  }

  say(text: string): void {
    if (process.stderr.isTTY) {
      process.stderr.write(`\r\x1b[K${text}`);
    } else if (!this.quiet && Date.now() >= this.#nextLine) {
      console.error(text);
      this.#nextLine = Date.now() + MS_BETWEEN_LINES;
    }
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
}
