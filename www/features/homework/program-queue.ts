// Runs the class's programs, one at a time and behind the table.
import { signal } from "@preact/signals";
import type { Grade, Source } from "../../../js/runtimes/grade.ts";
import { isSetback } from "../../../js/runtimes/grade.ts";
import type { Engine } from "../../engine/engine.ts";
import { type Grades, sourceKey } from "./papers.ts";

export class ProgramQueue {
  readonly grades = signal<Grades>(new Map());
  readonly running = signal(false);

  #wanted: readonly Source[] = [];
  #stop = new AbortController();

  constructor(private readonly engine: Engine) {}

  /** These take the place of any that are still waiting. */
  async run(sources: readonly Source[]): Promise<void> {
    this.#wanted = sources;
    if (this.running.peek() || this.#waiting().length === 0) return;
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    this.running.value = true;
    try {
      const { gradeSources } = await import("../program/grading.ts");
      for (let batch = this.#waiting(); batch.length > 0; batch = this.#waiting()) {
        const onGrade = (grade: Grade, at: number): void => {
          this.grades.value = new Map(this.grades.peek()).set(sourceKey(batch[at] as Source), grade);
        };
        await gradeSources(this.engine, batch, { signal, onGrade });
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.running.value = false;
    }
  }

  forgetSetbacks(): void {
    this.grades.value = new Map([...this.grades.peek()].filter(([, grade]) => !isSetback(grade)));
  }

  readonly stop = (): void => {
    this.#stop.abort();
    this.running.value = false;
  };

  #waiting(): Source[] {
    return this.#wanted.filter((source) => !this.grades.peek().has(sourceKey(source)));
  }
}
