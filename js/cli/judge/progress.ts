import type { JudgeProgress } from "../../lib/wasm/stepladder.js";
import { catalogue } from "../../lib/words/catalogue.ts";
import { say } from "../language.ts";

/** A log, or an IDE's console, cannot rewrite a line, so it gets a new one this often. */
const MS_BETWEEN_LINES = 2000;

/** Says on standard error how far the judging has got. */
export class Progress {
  #nextLine = 0;

  /** A `quiet` one writes only to a terminal, since a program that reads JSON may read both streams as one. */
  constructor(readonly quiet: boolean) {}

  readonly show = ({ phase, tried, of }: JudgeProgress): void => {
    const [found, puzzle] = [
      say(catalogue("Found a fault. ", "오류를 찾았습니다. ")),
      say(catalogue(`Puzzle ${tried} of ${of}`, `퍼즐 ${of}개 중 ${tried}번째`)),
    ];
    const doing = {
      judging: puzzle,
      confirming: found + puzzle,
      shrinking: found + say(catalogue("Looking for a smaller puzzle", "더 작은 반례를 찾는 중")),
      recording: say(catalogue("Recording the program", "프로그램의 실행을 기록하는 중")),
    };
    this.say(doing[phase]);
  };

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
