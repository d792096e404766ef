import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { NotReady, useFullEngine } from "../../ui/lazy.tsx";
import { shortTitleOf } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";
import { Easel } from "./easel.ts";
import { Figure } from "./figure.tsx";
import { Legend } from "./legend.tsx";
import "./tree.css";

function Figures(): JSX.Element {
  const page = usePage();
  const { boards, shown } = page.workspace.player;
  // Beside a wrong program, the right one is only there to show the answer.
  const areEquals = boards.value.every(({ spec }) => !spec.value.mistake && !spec.value.program);
  const drawn = areEquals ? boards.value : [shown.value];
  const easels = useMemo(() => drawn.map((board) => new Easel(page, board)), [drawn[0], drawn[1]]);
  const isPair = easels.length > 1;
  return (
    <>
      <div class="tree-figures">
        {easels.map((easel) => (
          <Figure key={easel} easel={easel} title={isPair ? shortTitleOf(page, easel.board) : undefined} />
        ))}
      </div>
      <Legend easels={easels} />
    </>
  );
}

/** The tree of the run that is shown, or of both runs that are compared. It fills the box that it is put in. */
export function Trees(): JSX.Element {
  const { puzzle, workspace } = usePage();
  const { boards, main } = workspace.player;
  const isOwn = boards.value.length === 1 && !main.spec.value.mistake && !main.spec.value.program;
  const Instead = isOwn && puzzle.value.insteadOfTree?.(main.doc.value.options)?.Body;
  const state = useFullEngine(!Instead);
  if (Instead)
    return (
      <div class="trees">
        <Instead />
      </div>
    );
  return <div class="trees">{state === "ready" ? <Figures /> : <NotReady state={state} />}</div>;
}
