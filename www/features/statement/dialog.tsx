import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { parseDoc, writeDoc } from "../../model/doc.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { usePage } from "../../ui/page.ts";
import { Thumbnail } from "../../ui/thumbnail.tsx";
import { words } from "./words.ts";
import "./statement.css";

/** The whole task, so that nobody needs the contest's page. */
export function StatementDialog({ title }: { title: string }): JSX.Element {
  const page = usePage();
  const [{ engine, kind }, t, puzzle] = [page.workspace, page.say(words), page.puzzle.value];
  const { name, statement } = page.say(puzzle.words);
  const example = useMemo(() => parseDoc(engine, kind.value, puzzle.examples[0].text), [puzzle]);
  return (
    <Dialog title={`${name}: ${title}`}>
      {statement.rules.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      {(["input", "output", "limits"] as const).map((part) => (
        <Fragment key={part}>
          <h3>{t[part]}</h3>
          <p>{statement[part]}</p>
        </Fragment>
      ))}
      <h3>{t.example}</h3>
      <div class="statement-example">
        <pre>{writeDoc(engine, example)}</pre>
        <Thumbnail doc={example} />
      </div>
      {puzzle.statementUrl && (
        <a href={puzzle.statementUrl} target="_blank" rel="noreferrer">
          {t.original}
        </a>
      )}
    </Dialog>
  );
}
