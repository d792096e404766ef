// What a check came to.
import { Columns2, Crosshair } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { FIRST_CALL, findingSentence, workSentence } from "../../../js/lib/findings.ts";
import type { DebugReport } from "../../../js/lib/wasm/stepladder.js";
import { obstacleIn } from "../../../js/runtimes/debug.ts";
import { rejectedWords, standingWords, timeOutWords, unrecordedWords } from "../../../js/runtimes/verdict-words.ts";
import { noteWords, outcomeWords } from "../../../js/runtimes/words.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { type Page, usePage } from "../../ui/page.ts";
import { Select } from "../../ui/select.tsx";
import { Bench } from "./bench.ts";
import { type Checked, hasRun } from "./checker.ts";
import { toneOf, verdictName } from "./grade-words.ts";
import { words } from "./words.ts";

const MOST_ERRORS = 5;

/** On a phone the program needs the room, and the transport has the finding's sentence. */
const isCramped = (): boolean => matchMedia("(max-width: 760px), (max-height: 500px)").matches;

/** The fact that a verdict rests on. */
function factOf(page: Page, { judged: { report }, runs }: Checked): string {
  const [[fault], standing] = [report.faults, standingWords(report)];
  // On a phone there is room for little more than this.
  if (report.verdict === "would-be-rejected" && report.notes[0]) return page.say(noteWords(report.notes[0]));
  if (!fault) return standing ? page.say(standing) : "";
  if (fault.verdict === "time-out") return page.say(timeOutWords(report));
  const run = runs[fault.run];
  return page.say(words).failed(fault.got ?? (run && page.say(outcomeWords(run))) ?? "", fault.expected);
}

function Actions({ report, canGo, fold }: { report: DebugReport; canGo: boolean; fold(): void }): JSX.Element {
  const page = usePage();
  const [bench, t] = [page.own(Bench), page.say(words)];
  const { choices, finding } = report;
  const goTo = finding && finding.kind !== "unknown" ? t.goToFinding : t.goToRun;
  const go = (): void => {
    bench.goToFinding();
    fold();
  };
  const drawn = [...choices.map((names) => t.drawn(names.join(", "))), t.drawNothing];
  return (
    <div class="row actions">
      {canGo && <IconButton class="outlined" icon={Crosshair} label={goTo} text={goTo} onClick={go} />}
      <IconButton
        class="outlined"
        icon={Columns2}
        label={t.rightRun}
        text={t.rightRun}
        pressed={page.workspace.player.boards.value.length > 1}
        onClick={bench.toggleRightRun}
      />
      {choices.length > 0 && (
        <Select
          bare
          label={t.arrayDrawn}
          value={String(bench.checker.choice.value)}
          options={drawn.map((name, at) => [String(at), name])}
          onChange={(at) => bench.choose(Number(at))}
        />
      )}
    </div>
  );
}

/** What holds for the run that is on the board, which need not be that of the finding. */
function OnThisBoard(): JSX.Element {
  const page = usePage();
  const [{ checker, examined }, t] = [page.own(Bench), page.say(words)];
  const { length, solution, answer } = page.workspace.board.run.value;
  const [tried, { isCut, finding } = {}] = [checker.tried.value, examined.value?.report];
  const saysSoAlready = finding?.kind === "unknown" || finding?.kind.endsWith("-loop");
  const run =
    tried?.asked.puzzle === page.workspace.doc.value.puzzle || examined.value === tried ? tried?.run : undefined;
  return (
    <>
      {run && run.ending !== "skipped" && !isCut && (
        <p data-testid="on-board">
          {t.onBoard(page.say(outcomeWords(run)), solution?.answer, answer === solution?.answer)}
        </p>
      )}
      {isCut && !saysSoAlready && length && <p class="muted">{t.cut(length)}</p>}
    </>
  );
}

function Findings({ checked, report, fold }: { checked: Checked; report: DebugReport; fold(): void }): JSX.Element {
  const page = usePage();
  const [t, locale] = [page.say(words), page.preferences.locale.value];
  const { finding, faults, work, choices } = report;
  const heaviest = work.toSorted((a, b) => b.theirs - a.theirs)[0];
  const isElsewhere = page.own(Bench).examined.value !== checked.judged;
  const hasPrints = faults[0] && checked.runs[faults[0].run]?.prints;
  return (
    <>
      {finding && (
        <p data-testid="finding">
          {faults.length === 0 && `${t.evenSo} `}
          {isElsewhere && `${t.elsewhere} `}
          {findingSentence(finding, locale)}
        </p>
      )}
      {finding?.kind === "stale-state" && (
        <div class="row first-call" data-testid="first-call">
          {FIRST_CALL[locale]} <pre>{finding.before}</pre>
        </div>
      )}
      {heaviest && <p>{workSentence(heaviest, locale)}</p>}
      <OnThisBoard />
      <Actions
        report={report}
        fold={fold}
        canGo={checked.judged.doc !== undefined && (finding !== undefined || checked.language === "java")}
      />
      {choices.length === 0 && <p class="muted small">{t.noArray}</p>}
      {hasPrints && (
        <button type="button" class="link small" onClick={() => page.workspace.adjust({ tab: "output" })}>
          {t.seePrints}
        </button>
      )}
    </>
  );
}

export function Verdict({ checked, children }: { checked: Checked; children?: ComponentChildren }): JSX.Element {
  const page = usePage();
  const [t, isStale] = [page.say(words), page.own(Bench).isStale.value];
  const { prepared, runs, judged } = checked;
  const { report } = judged;
  const [verdict, fact] = [`${verdictName(page, report)}.`, factOf(page, checked)];
  const [open, setOpen] = useState(!isCramped() || !judged.doc);
  useLayoutEffect(() => {
    page.announce(`${verdict} ${fact}`);
  }, [verdict, fact]);
  const isRejected = report.verdict === "would-be-rejected";
  const obstacle = !report.unsupported && obstacleIn(runs);
  return (
    <details
      class={`feedback outcome ${isStale ? "is-stale" : toneOf(report)}`}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <strong>{verdict}</strong> {isStale ? t.stale : fact}
      </summary>
      <div class="stack">
        {prepared.errors.slice(0, MOST_ERRORS).map(({ line, message }) => (
          <p key={`${line} ${message}`}>
            {line && t.onLine(line)} <code>{message}</code>
          </p>
        ))}
        {report.notes.slice(isRejected ? 1 : 0).map((note) => (
          <p key={`${note.kind} ${note.name}`}>{page.say(noteWords(note))}</p>
        ))}
        {isRejected && <p>{page.say(rejectedWords(report))}</p>}
        {report.verdict === "not-run" && (
          <p>
            {t.checkElsewhere} <code>{`stepladder check ${checked.kind} -- COMMAND`}</code>
          </p>
        )}
        {hasRun(checked) && <Findings checked={checked} report={report} fold={() => setOpen(!isCramped())} />}
        {children}
        {obstacle && <p class="muted small">{page.say(unrecordedWords(obstacle))}</p>}
      </div>
    </details>
  );
}
