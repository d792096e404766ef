import type { JSX } from "preact";
import type { Kind } from "../../../js/lib/wasm/stepladder.js";
import { usePage } from "../../ui/page.ts";
import { gradeReason, toneOf, untriedCount, verdictName } from "../program/grade-words.ts";
import { showFault } from "../program/index.ts";
import { Markbook, type Row } from "./markbook.ts";
import { words } from "./words.ts";

function GradeRow({ row, at, kind }: { row: Row; at: number; kind: Kind }): JSX.Element {
  const page = usePage();
  const [book, t, { name, language, source, grade }] = [page.own(Markbook), page.say(words), row];
  const open = (): void => {
    const dialog = page.dialog.value;
    const back = (): void => {
      page.dialog.value = dialog;
    };
    book.opened = at;
    showFault(page, { kind, language, source: source ?? "" }, { name, back });
  };
  return (
    <tr>
      <th scope="row">
        {source === undefined ? (
          name
        ) : (
          <button type="button" class="link" data-first={book.opened === at || undefined} onClick={open}>
            {name}
          </button>
        )}
      </th>
      {grade ? (
        <td class={`said ${toneOf(grade) || "muted"}`}>{verdictName(page, grade)}</td>
      ) : (
        <td class="muted">{book.working.value?.row === row ? t.marking : t.waiting}</td>
      )}
      <td class="score">
        {grade && grade.of > 0 && `${grade.passed} / ${grade.of}`}
        {grade && untriedCount(page, grade) && <small class="muted"> {untriedCount(page, grade)}</small>}
      </td>
      <td class="reason">{grade && gradeReason(page, grade)}</td>
    </tr>
  );
}

export function Table({ kind }: { kind: Kind }): JSX.Element {
  const page = usePage();
  const { file, verdict, passed, finding } = page.say(words).columns;
  return (
    <table class="grades" data-testid="grades">
      <thead>
        <tr>
          <th scope="col">{file}</th>
          <th scope="col">{verdict}</th>
          <th scope="col" class="score">
            {passed}
          </th>
          <th scope="col" class="reason">
            {finding}
          </th>
        </tr>
      </thead>
      <tbody>
        {page.own(Markbook).rows.value.map((row, at) => (
          <GradeRow key={at} row={row} at={at} kind={kind} />
        ))}
      </tbody>
    </table>
  );
}
