// The puzzle and its run as text.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { givesAnswer } from "../../../js/lib/figure.ts";
import type { Language } from "../../../js/lib/wasm/stepladder.js";
import { writeDoc } from "../../model/doc.ts";
import { LANGUAGES } from "../../model/view.ts";
import { copyText } from "../../ui/files.ts";
import { titleOf } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";
import { Select } from "../../ui/select.tsx";
import { Choices } from "./choices.ts";
import type { Exporter } from "./exporting.tsx";
import { RangeFields, useRange } from "./range.tsx";
import { csv, jsonLines } from "./tables.ts";
import { downloadText } from "./text-file.ts";
import { words } from "./words.ts";

const MOST_LINES = 1_000_000;

function RunData({ exporter }: { exporter: Exporter }): JSX.Element {
  const page = usePage();
  const [{ player, setting }, t, choices] = [page.workspace, page.say(words), page.own(Choices)];
  const boards = player.boards.value;
  const [side, setSide] = useState(choices.side.value);
  const board = boards[side ?? -1] ?? player.shown.value;
  const input = useRange([board]);
  const { range } = input;
  const isWithheld =
    page.concealed.value ||
    (setting.value.hideAnswer && givesAnswer({ frame: board.frame.value, length: board.run.value.length }));
  const exportSteps = (): void => {
    if (!range) return;
    if (range.last - range.first < MOST_LINES) exporter.start(".jsonl", (task) => jsonLines(task, board, range));
    else page.notify(() => page.say(words).longRange(MOST_LINES));
  };
  return (
    <section class="stack">
      <h3>{t.runData}</h3>
      {boards.length > 1 && (
        <Select
          label={t.whichRun}
          value={String(boards.indexOf(board))}
          options={boards.map((each, at) => [String(at), titleOf(page, each)])}
          onChange={(value) => setSide(Number(value))}
        />
      )}
      <div class="row">
        <span class="grow muted small">{isWithheld ? t.tableWithheld : t.csvHolds}</span>
        <button type="button" disabled={isWithheld} onClick={() => exporter.start(".csv", (task) => csv(task, board))}>
          {t.csv}
        </button>
      </div>
      <RangeFields {...input} />
      <div class="row">
        <span class="grow muted small">{t.linesHold}</span>
        <button type="button" disabled={!range} onClick={exportSteps}>
          JSON Lines
        </button>
      </div>
    </section>
  );
}

export function DataTab({ exporter }: { exporter: Exporter }): JSX.Element {
  const page = usePage();
  const [{ engine, doc }, t] = [page.workspace, page.say(words)];
  const copyAs = (name: string, language?: Language): JSX.Element => (
    <button key={name} type="button" onClick={() => copyText(page, writeDoc(engine, doc.value, language))}>
      {name}
    </button>
  );
  return (
    <div class="columns">
      <section class="stack">
        <h3>{t.puzzle}</h3>
        <div class="row">
          {copyAs(t.plain)}
          {(Object.keys(LANGUAGES) as Language[]).map((language) => copyAs(LANGUAGES[language], language))}
        </div>
        <button type="button" class="link" onClick={() => downloadText(page)}>
          {t.file}
        </button>
      </section>
      <RunData exporter={exporter} />
    </div>
  );
}
