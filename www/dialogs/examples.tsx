import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../messages/common.ts";
import { closeDialog, Dialog } from "../parts/dialog.tsx";
import { Thumbnail } from "../parts/thumbnail.tsx";
import { PUZZLES } from "../puzzles/index.ts";
import { type Doc, parseDoc } from "../state/doc.ts";
import { open, stage } from "../state/workspace.ts";

function choose(doc: Doc): void {
  open(doc);
  closeDialog();
}

export function ExamplesDialog(): JSX.Element {
  const { kind, options: current } = stage.doc.value;
  const words = PUZZLES[kind].words().examples;
  const examples = useMemo(
    () =>
      PUZZLES[kind].examples.map(({ id, text, options }) => ({
        id,
        doc: parseDoc(kind, text, options ?? { algorithm: current.algorithm }),
      })),
    [kind],
  );
  return (
    <Dialog wide title={t.value.examples}>
      <div class="cards">
        {examples.map(({ id, doc }) => (
          <button key={id} type="button" class="card" onClick={() => choose(doc)}>
            <Thumbnail doc={doc} />
            <strong>{words[id]?.title}</strong>
            <span class="muted small">{words[id]?.point}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
