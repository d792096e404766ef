// A page of its own for homework. It has no header, no answer and no Share to hide, and saves no drawing.
import { batch, type Signal, signal } from "@preact/signals";
import type { Setting } from "../../../js/lib/wasm/stepladder.js";
import type { View } from "../../model/view.ts";
import { Workspace } from "../../model/workspace.ts";
import type { Direction } from "../../ui/direction.ts";
import { Page, type PageParts } from "../../ui/page.ts";

/** With these a student could put a puzzle of their own on a board that runs, or have the answer explained. */
const AIDS = ["text", "why", "mistakes", "challenge", "program", "welcome", "by-hand"];

/** As a lesson's visit, the board offers no way back to a drawing. */
const IN_HOMEWORK: Setting = { visit: "lesson", lesson: { id: "homework", page: 0 } };

/** A board that could be redrawn on any page would solve the student's own puzzle for them. */
class HeldWorkspace extends Workspace {
  readonly drawable = signal(false);

  override edit(...edit: Parameters<Workspace["edit"]>): boolean {
    return this.drawable.peek() && super.edit(...edit);
  }

  override previewDrag(...edit: Parameters<Workspace["previewDrag"]>): void {
    if (this.drawable.peek()) super.previewDrag(...edit);
  }
}

const withoutAids = (parts: PageParts, hidesCode: Signal<boolean>): PageParts => ({
  ...parts,
  get tabs() {
    return parts.tabs.filter(({ id }) => !AIDS.includes(id) && !(id === "code" && hidesCode.value));
  },
  activities: parts.activities.filter(({ id }) => !AIDS.includes(id)),
  lessonActions: [],
  openLesson: undefined,
  editListing: undefined,
});

/** What may be done with a view, and what its page asks of the board. */
interface Terms {
  draws?: boolean;
  runs?: boolean;
  direction(): Direction;
}

export class Guest extends Page {
  declare readonly workspace: HeldWorkspace;
  readonly hidesCode: Signal<boolean>;
  readonly #terms = signal<Terms | undefined>(undefined);

  constructor(host: Page, { doc, position }: View) {
    const { engine } = host.workspace;
    const drawingOf = (): View["doc"] => doc;
    const hidesCode = signal(false);
    super(
      new HeldWorkspace(engine, { drawingOf }, [{ doc, position }]),
      host.preferences,
      withoutAids(host.parts, hidesCode),
    );
    this.hidesCode = hidesCode;
  }

  /** Each view begins with no undo behind it, which could lead to another page's puzzle. */
  show(view: View, terms: Terms): void {
    const { workspace } = this;
    const known = this.parts.activities.some(({ id }) => id === view.activity?.name);
    batch(() => {
      this.#terms.value = terms;
      workspace.drawable.value = terms.draws ?? false;
      workspace.endVisit();
      workspace.open({ ...view, ...(!known && { activity: undefined, runs: undefined }), ...IN_HOMEWORK });
    });
  }

  protected override directLesson(): Direction {
    return this.#terms.value?.direction() ?? {};
  }

  protected override showsProgram(): boolean {
    return this.#terms.value?.runs === true && super.showsProgram();
  }
}
