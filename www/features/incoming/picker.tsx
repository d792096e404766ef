import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sizeOf } from "../../model/doc.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { usePage } from "../../ui/page.ts";
import { Thumbnail } from "../../ui/thumbnail.tsx";
import { adoptFound, type Found } from "./found.ts";
import { words } from "./words.ts";

const AT_A_TIME = 24;

export function Picker({ choices }: { choices: readonly Found[] }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const [shown, setShown] = useState(AT_A_TIME);
  const choose = (found: Found): void => {
    page.closeDialog();
    adoptFound(page.workspace, found);
  };
  return (
    <Dialog wide title={t.pick}>
      <div class="cards">
        {choices.slice(0, shown).map((found, at) => (
          <button key={found} type="button" class="card" onClick={() => choose(found)}>
            <Thumbnail doc={found.doc} />
            <strong>
              {at + 1}. {found.title}
            </strong>
            <span class="muted small">
              {[
                page.say(page.parts.puzzles[found.doc.kind].words).size(sizeOf(page.workspace.engine, found.doc)),
                t.fromLine(found.line),
                ...(found.expected === undefined ? [] : [t.expects(found.expected)]),
              ].join(" · ")}
            </span>
          </button>
        ))}
      </div>
      {choices.length > shown && (
        <button type="button" onClick={() => setShown(shown + AT_A_TIME)}>
          {t.showMore}
        </button>
      )}
    </Dialog>
  );
}
