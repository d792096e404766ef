// The activity's body. Its other parts are fetched with it.
import type { JSX } from "preact";
import { programSentence } from "../../../js/lib/findings.ts";
import type { ProgramEvent } from "../../../js/lib/wasm/stepladder.js";
import type { Direction, Narrator } from "../../ui/direction.ts";
import { runName } from "../../ui/narration.ts";
import { type Page, usePage } from "../../ui/page.ts";
import { Bench } from "./bench.ts";
import { hasRun } from "./checker.ts";
import { JavaRoute } from "./java-route.tsx";
import { programMoves } from "./moves.tsx";
import { GuestBar, Invitation, Stopped, Working } from "./status.tsx";
import { Verdict } from "./verdict.tsx";
import { words } from "./words.ts";
import "../code/code.css";
import "./program.css";

export { LinkOffer } from "./dialogs.tsx";
export { ChangeButtons } from "./moves.tsx";
export { OutputTab } from "./output-tab.tsx";
export { SourceTab } from "./source-tab.tsx";
export { ProgramTools } from "./tools.tsx";
export { Bench };

function narrator(page: Page): Narrator {
  const { checker, examined, isStale } = page.own(Bench);
  const withoutRun = (): string => {
    const [t, checked] = [page.say(words), checker.checked.value];
    if (checker.progress.value) return t.noRun.working;
    if (!checked || !hasRun(checked) || isStale.value) return t.noRun.unchecked;
    return checked.language === "java" ? t.noRun.java : t.noRun.unrecorded;
  };
  return {
    title: ({ spec, doc }) =>
      spec.value.program ? page.say(words).yours : page.say(words).right(runName(page, doc.value.options, [])),
    sentence: ({ run }) => (run.value.status === "unrecorded" ? withoutRun() : undefined),
    programStep({ step, position }) {
      const sentence = programSentence(step as ProgramEvent, page.preferences.locale.value);
      const { length } = page.workspace.board.run.value;
      const isCutHere =
        !(step as ProgramEvent).finding && examined.value?.report.isCut && BigInt(position) + 1n === length;
      return isCutHere ? `${sentence} ${page.say(words).cutHere}` : sentence;
    },
  };
}

export const directProgram = (page: Page): Direction => ({ narrator: narrator(page), ...programMoves(page) });

export function Program(): JSX.Element {
  const page = usePage();
  const { checker, program: open } = page.own(Bench);
  const [program, checked, progress, stopped] = [
    open.value,
    checker.checked.value,
    checker.progress.value,
    checker.stopped.value,
  ];
  const status =
    program &&
    (progress ? (
      <Working progress={progress} program={program} />
    ) : (
      stopped && <Stopped why={stopped} program={program} />
    ));
  return (
    <div class="program-verdict" data-testid="program-verdict">
      <GuestBar />
      {checked ? (
        <Verdict checked={checked}>{status}</Verdict>
      ) : (
        (status ?? (program && (program.language === "java" ? <JavaRoute /> : <Invitation program={program} />)))
      )}
    </div>
  );
}
