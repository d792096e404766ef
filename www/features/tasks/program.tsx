// A program as an answer: an editor, and with feedback, the judge of My program.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, scrollPastEnd } from "@codemirror/view";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { languageUnderDebris } from "../../../js/runtimes/debris.ts";
import type { Language } from "../../../js/runtimes/runtime.ts";
import { languageOfFile } from "../../../js/runtimes/source.ts";
import { limitsOf } from "../../model/lesson.ts";
import { textOf } from "../../ui/file-text.ts";
import { chooseFile } from "../../ui/files.ts";
import { usePage } from "../../ui/page.ts";
import type { ProgramsPart } from "../../ui/puzzle.ts";
import { Select } from "../../ui/select.tsx";
import { highlightAs, sourceEditor, sourceState } from "../../ui/source/editor.ts";
import { useWorkedOut } from "../../ui/use-worked-out.ts";
import { Arriving } from "../program/arriving.ts";
import { cleaning } from "../program/cleaning.ts";
import { LANGUAGES, shownAs } from "../program/languages.ts";
import { sourceOrTell } from "../program/notebook.ts";
import { loadPuzzles } from "../program/puzzles.ts";
import type { Answering } from "./answering.ts";
import { Judging } from "./judging.tsx";
import { headingOf, starterFor, type Written } from "./staging.ts";
import { words } from "./words.ts";
import "./tasks.css";

/** Those that a teacher's page can run. */
const RUNNABLE = ["python", "cpp", "c"] as const;

interface Source extends Written {
  /** It opens with this text at the top. */
  heading?: string;
  write?(source: string): void;
}

function SourceField({ language, source, heading, write }: Source): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const latest = useRef({ language, source, write });
  latest.current = { language, source, write };
  useLayoutEffect(() => {
    if (!box.current) return;
    const most = limitsOf(page.workspace.engine).source;
    const initial = sourceState(source, [
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      heading ? scrollPastEnd() : [],
      EditorView.lineWrapping,
      // PageDown and PageUp are left to the browser, or to a presenter's clicker.
      keymap.of([...defaultKeymap.filter(({ key }) => !key?.startsWith("Page")), ...historyKeymap, indentWithTab]),
      EditorState.readOnly.of(!write),
      write ? cleaning(page, () => latest.current.language) : [],
      EditorState.changeFilter.of(({ newDoc }) => {
        if (newDoc.length > most) page.notify(() => page.say(words).tooLong(most));
        return newDoc.length <= most;
      }),
      EditorView.contentAttributes.of({ tabindex: "0", "data-testid": "task-program" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        const typed = state.doc.toString();
        if (docChanged && typed !== latest.current.source) latest.current.write?.(typed);
      }),
    ]);
    const view = sourceEditor(box.current, initial);
    editor.current = view;
    const anchor = heading ? view.state.doc.toString().indexOf(heading) : -1;
    if (anchor > 0) {
      view.dispatch({ selection: { anchor } });
      // The editor's own way would scroll the lesson's words out of sight too.
      view.requestMeasure({
        read: () => view.lineBlockAt(anchor).top,
        write: (top) => view.scrollDOM.scrollTo(0, top),
      });
    }
    return () => view.destroy();
  }, []);
  useLayoutEffect(() => {
    const view = editor.current;
    if (view && view.state.doc.toString() !== source)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
  }, [source]);
  useLayoutEffect(() => editor.current && highlightAs(editor.current, shownAs(language)), [language]);
  useLayoutEffect(() => {
    editor.current?.contentDOM.setAttribute("aria-label", t.source);
    editor.current?.contentDOM.setAttribute("aria-description", t.sourceKeys);
  }, [t]);
  return <div ref={box} class="task-source" />;
}

function Writing(props: Answering & { part: ProgramsPart }): JSX.Element {
  const { answer, feedback, readOnly, draft, part, posed, earlier } = props;
  const page = usePage();
  const [t, locale] = [page.say(words), page.preferences.locale.value];
  const starter = (language: Language, said = locale): string => starterFor(part, posed.task, language, earlier, said);
  // The page's language may have changed since it was given.
  const isStarter = ({ language, source }: Written): boolean =>
    source === starter(language, "en") || source === starter(language, "ko");
  const given = answer && "program" in answer ? answer.program : undefined;
  const [written, setWritten] = useState<Written>(() => {
    const language = earlier?.program?.language ?? (page.language.peek() === "cpp" ? "cpp" : "python");
    return given ?? { language, source: readOnly ? "" : starter(language) };
  });
  // Another tab may change it.
  useLayoutEffect(() => given && setWritten(given), [given?.language, given?.source]);
  const write = (program: Written): void => {
    setWritten(program);
    draft(isStarter(program) ? undefined : { program });
  };
  const choose = (language: Language): void =>
    write({ language, source: isStarter(written) ? starter(language) : written.source });
  // A notice outlives this render, and goes with this page.
  const [latestWrite, isShown] = [useRef(write), useSignal(true)];
  latestWrite.current = write;
  useEffect(
    () => () => {
      isShown.value = false;
    },
    [],
  );
  // A failure stays through edits, but says nothing of another program.
  const [replacements, setReplacements] = useState(0);
  const replace = (program: Written): void => {
    setReplacements((count) => count + 1);
    write(program);
    if (isStarter(written) || program.source === written.source) return;
    const action = { name: () => page.say(words).putBack, run: () => latestWrite.current(written) };
    page.notices.add({ text: () => page.say(words).replaced, action, holds: () => isShown.value });
  };
  const open = async (file: File): Promise<void> => {
    const text = await textOf(page, file);
    const source = text && sourceOrTell(page, text, file.name);
    if (source === undefined) return;
    const language = languageOfFile(file.name) ?? languageUnderDebris(source) ?? written.language;
    const most = limitsOf(page.workspace.engine).source;
    if (language === "java") page.notify(() => page.say(words).noJava);
    else if (source.length > most) page.notify(() => page.say(words).tooLong(most));
    else replace({ language, source: page.own(Arriving).announce(language, source) });
  };
  return (
    <>
      {!readOnly && (
        <div class="row">
          <Select
            bare
            label={t.language}
            value={written.language}
            options={RUNNABLE.map((language) => [language, LANGUAGES[language].name] as const)}
            onChange={choose}
          />
          <button type="button" onClick={() => chooseFile(open)}>
            {t.openFile}
          </button>
          {!isStarter(written) && (
            <button
              type="button"
              class="link small"
              onClick={() => replace({ ...written, source: starter(written.language) })}
            >
              {t.again}
            </button>
          )}
        </div>
      )}
      <SourceField
        {...written}
        heading={headingOf(part, posed.task, written.language)}
        write={readOnly ? undefined : (source) => write({ ...written, source })}
      />
      {feedback && <Judging key={replacements} {...props} {...written} />}
    </>
  );
}

export function ProgramForm(props: Answering): JSX.Element | null {
  const page = usePage();
  const part = useWorkedOut(() => loadPuzzles(page), [])?.[props.view.doc.kind];
  return part ? <Writing {...props} part={part} /> : null;
}
