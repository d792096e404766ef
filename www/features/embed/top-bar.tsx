import { RotateCcw, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import type { Doc } from "../../../js/lib/wasm/stepladder.js";
import { samePuzzle } from "../../model/doc.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { usePage } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { travel } from "../editor/drawing.ts";
import { Brushes } from "../editor/toolbar.tsx";
import { words as editorWords } from "../editor/words.ts";
import { words } from "./words.ts";

export function AnswerLine(): JSX.Element {
  const page = usePage();
  const { board, setting } = page.workspace;
  return (
    <p class="player-answer">
      {page.say(common).answer}{" "}
      <b data-testid="answer">{setting.value.hideAnswer ? "?" : (board.run.value.solution?.answer ?? "…")}</b>
    </p>
  );
}

export function DrawingTools({ first, reset }: { first: Doc; reset(): void }): JSX.Element {
  const page = usePage();
  const { history, doc } = page.workspace;
  return (
    <>
      <Brushes />
      <div class="group push">
        <IconButton
          icon={Undo2}
          label={page.say(editorWords).undo}
          disabled={history.value.past.value.length === 0}
          onClick={() => travel(page, "undo")}
        />
        <IconButton
          icon={RotateCcw}
          label={page.say(words).reset}
          disabled={samePuzzle(doc.value, first)}
          onClick={reset}
        />
      </div>
    </>
  );
}
