import type { Doc } from "../../js/lib/wasm/stepladder.js";
import { sameDoc } from "./doc.ts";
import { History } from "./history.ts";
import { START } from "./position.ts";
import type { View } from "./view.ts";

/** A document with its own undo, and the view in which it was last seen. */
export interface Sheet {
  readonly history: History;
  view: View;
}

/** One kind of puzzle's drawing, and the visits that lie on top of it. */
export class Desk {
  readonly drawing: Sheet;
  #visits: Sheet[] = [];

  constructor(doc: Doc) {
    this.drawing = { history: new History(doc), view: { doc, position: START } };
  }

  get top(): Sheet {
    return this.#visits.at(-1) ?? this.drawing;
  }

  /** From the drawing up. */
  get sheets(): Sheet[] {
    return [this.drawing, ...this.#visits];
  }

  /** A view that is no visit ends them all, and takes the place of the drawing, which stays one undo away. */
  put(view: View): void {
    if (view.visit) {
      const known = this.#visits.find((sheet) => sheet.view.visit === view.visit);
      const goesOn = known && sameDoc(known.history.present.doc, view.doc);
      // An activity may be about an example or a lesson, and then ends by going back to it.
      const under = view.visit === "activity" ? this.#visits.filter((sheet) => sheet !== known) : [];
      this.#visits = [...under, { history: goesOn ? known.history : new History(view.doc), view }];
    } else {
      this.#visits = [];
      const { history } = this.drawing;
      if (!sameDoc(history.present.doc, view.doc)) history.push(view.doc, { replaces: true });
      this.drawing.view = view;
    }
  }

  endVisit(): void {
    this.#visits.pop();
  }
}
