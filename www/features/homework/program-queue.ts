// Runs the class's programs, one at a time and behind the table.
import { signal } from "@preact/signals";
import type { Grade } from "../../../js/runtimes/grade.ts";
import { isSetback } from "../../../js/runtimes/grade.ts";
import type { Page } from "../../ui/page.ts";
import type { Submission } from "../program/grading.ts";
import { type Grades, sourceKey } from "./papers.ts";

export class ProgramQueue {
  readonly grades = signal<Grades>(new Map());
  readonly running = signal(false);

  #wanted: readonly Submission[] = [];
  #stop = new AbortController();

  constructor(private readonly page: Page) {}

  /** These take the place of any that are still waiting. */
  async run(sources: readonly Submission[]): Promise<void> {
    this.#wanted = sources;
    if (this.running.peek() || this.#waiting().length === 0) return;
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    this.running.value = true;
    try {
      const { gradeFunction, gradeSources } = await import("../program/grading.ts");
      for (let batch = this.#waiting(); batch.length > 0; batch = this.#waiting()) {
        const whole = batch.filter(({ name }) => !name);
        for (const { name, ...program } of batch)
          if (name) this.#keep({ ...program, name }, await gradeFunction(this.page, { ...program, name }, signal));
        const onGrade = (grade: Grade, at: number): void => this.#keep(whole[at] as Submission, grade);
        await gradeSources(this.page.workspace.engine, whole, { signal, onGrade });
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

  #keep(source: Submission, grade: Grade): void {
    this.grades.value = new Map(this.grades.peek()).set(sourceKey(source), grade);
  }

  #waiting(): Submission[] {
    return this.#wanted.filter((source) => !this.grades.peek().has(sourceKey(source)));
  }
}
