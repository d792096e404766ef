import { Download, Files, FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Kind } from "../../../js/lib/wasm/stepladder.js";
import { gradesCsv } from "../../../js/runtimes/grade.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { chooseFiles, download } from "../../ui/files.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { usePage } from "../../ui/page.ts";
import { Select } from "../../ui/select.tsx";
import { common } from "../../ui/words.ts";
import { isUndecided } from "../program/grade-words.ts";
import { LANGUAGES } from "../program/languages.ts";
import { isMarked, Markbook } from "./markbook.ts";
import { Table } from "./table.tsx";
import { words } from "./words.ts";
import "./grade.css";

export { Markbook };

const MOST_NAMED = 5;

function Standing(): JSX.Element {
  const page = usePage();
  const [book, t] = [page.own(Markbook), page.say(words)];
  const [rows, working] = [book.rows.value, book.working.value];
  const done = rows.filter(isMarked).length;
  const passed = rows.filter(({ grade }) => grade?.verdict === "pass").length;
  const undecided = rows.filter(({ grade }) => grade && isUndecided(grade)).length;
  const result = [t.summary(passed, rows.length), ...(undecided ? [t.undecided(undecided)] : [])].join(" ");
  const summary = done < rows.length ? t.marked(done, rows.length) : result;
  useEffect(() => {
    if (done === rows.length) page.announce(summary);
  }, [summary]);
  const fetched = working?.row && working.download;
  return (
    <div class="row standing">
      <p class="grow" data-testid="grade-summary">
        <strong>{summary}</strong>{" "}
        {fetched && working.row && (
          <span class="muted">{t.fetching(LANGUAGES[working.row.language].name, fetched.done, fetched.total)}</span>
        )}
        {working && <progress aria-label={summary} value={done} max={rows.length} />}
      </p>
      {done < rows.length && (
        <button type="button" onClick={working ? book.cancel : book.goOn}>
          {working ? page.say(common).cancel : t.goOn}
        </button>
      )}
    </div>
  );
}

export function GradeDialog({ title }: { title: string }): JSX.Element {
  const page = usePage();
  const [book, t] = [page.own(Markbook), page.say(words)];
  const [rows, others, kind] = [book.rows.value, book.others.value, book.kind.value];
  const choose = (what: "folder" | "files") => (): void => chooseFiles((files) => book.take(files), what);
  const save = (): void => {
    const all = rows.map((row) => (isMarked(row) ? row : { name: row.name }));
    const waiting = rows.length - rows.filter(isMarked).length;
    download(
      page,
      `${kind}-grades${waiting ? "-unfinished" : ""}.csv`,
      new Blob([gradesCsv(all)], { type: "text/csv" }),
    );
  };
  const named = [...others.slice(0, MOST_NAMED), ...(others.length > MOST_NAMED ? ["…"] : [])].join(", ");
  return (
    <Dialog wide title={title}>
      {rows.length === 0 && <p>{kind ? t.noSources : t.invitation}</p>}
      <div class="row">
        {kind && rows.length > 0 && (
          <Select
            label={t.puzzle}
            value={kind}
            options={Object.entries(page.parts.puzzles)
              .filter(([, part]) => part.programs)
              .map(([each, part]) => [each, page.say(part.words).name])}
            onChange={(chosen) => book.markFor(chosen as Kind)}
          />
        )}
        <IconButton class="outlined" icon={FolderOpen} label={t.folder} text={t.folder} onClick={choose("folder")} />
        <IconButton class="outlined" icon={Files} label={t.files} text={t.files} onClick={choose("files")} />
        {rows.length > 0 && (
          <IconButton class="outlined push" icon={Download} label={t.csv} text={t.csv} onClick={save} />
        )}
      </div>
      {kind && rows.length > 0 && (
        <>
          <Standing />
          <Table kind={kind} />
        </>
      )}
      {named && <p class="muted small">{t.passedOver(named)}</p>}
      <p class="muted small">{rows.length > 0 ? t.howMarked : t.isolated}</p>
    </Dialog>
  );
}
