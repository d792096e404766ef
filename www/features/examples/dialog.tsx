import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Doc } from "../../../js/lib/wasm/stepladder.js";
import { parseDoc } from "../../model/doc.ts";
import { START } from "../../model/position.ts";
import { habits } from "../../model/view.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { usePage } from "../../ui/page.ts";
import { Thumbnail } from "../../ui/thumbnail.tsx";

export function ExamplesDialog({ title }: { title: string }): JSX.Element {
  const page = usePage();
  const [{ workspace }, puzzle] = [page, page.puzzle.value];
  const { kind, options: current } = workspace.doc.value;
  const about = page.say(puzzle.words).examples;
  const examples = useMemo(
    () =>
      puzzle.examples.map(({ id, text, options }) => ({
        id,
        doc: parseDoc(workspace.engine, kind, text, options ?? { algorithm: current.algorithm }),
      })),
    [kind],
  );
  const choose = (doc: Doc): void => {
    workspace.open({ ...habits(workspace.setting.value), doc, position: START, visit: "example" });
    page.closeDialog();
  };
  return (
    <Dialog wide title={title}>
      <div class="cards">
        {examples.map(({ id, doc }) => (
          <button key={id} type="button" class="card" onClick={() => choose(doc)}>
            <Thumbnail doc={doc} />
            <strong>{about[id]?.title}</strong>
            <span class="muted small">{about[id]?.point}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
