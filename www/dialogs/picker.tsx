import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../messages/panel.ts";
import { Dialog } from "../parts/dialog.tsx";
import { sizeOf, Thumbnail } from "../parts/thumbnail.tsx";
import { PUZZLES } from "../puzzles/index.ts";
import { choices, offer } from "../share/incoming.ts";

const PAGE = 24;

export function PickerDialog(): JSX.Element | null {
  return choices.value.length === 0 ? null : <Choices key={choices.value} />;
}

function Choices(): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const close = (): void => {
    choices.value = [];
  };
  return (
    <Dialog wide title={t.value.pick} onClose={close}>
      <div class="cards">
        {choices.value.slice(0, shown).map((found, at) => (
          <button key={found} type="button" class="card" onClick={() => offer([found])}>
            <Thumbnail doc={found.doc} />
            <strong>
              {at + 1}. {found.title}
            </strong>
            <span class="muted small">
              {[
                PUZZLES[found.doc.kind].words().size(sizeOf(found.doc)),
                t.value.fromLine(found.line),
                ...(found.expected === undefined ? [] : [t.value.expects(found.expected)]),
              ].join(" · ")}
            </span>
          </button>
        ))}
      </div>
      {choices.value.length > shown && (
        <button type="button" onClick={() => setShown(shown + PAGE)}>
          {t.value.showMore}
        </button>
      )}
    </Dialog>
  );
}
