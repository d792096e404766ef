import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { toLink } from "../../model/link.ts";
import { START } from "../../model/position.ts";
import type { SavedProgram } from "../../model/storage/programs.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { IconButton } from "../../ui/icon-button.tsx";
import { usePage } from "../../ui/page.ts";
import { dateOf } from "../../ui/stored.tsx";
import { LinkField } from "../share/links.tsx";
import { Bench } from "./bench.ts";
import { LANGUAGES } from "./languages.ts";
import { OWN_RUN } from "./setting.ts";
import { tellingLines } from "./telling-line.ts";
import { words } from "./words.ts";

const LONGEST_SAMPLE = 80;

export function LinkDialog(): JSX.Element {
  const page = usePage();
  const [{ engine, doc }, t, bench] = [page.workspace, page.say(words), page.own(Bench)];
  const program = bench.program.value;
  const fragment = useMemo(
    () => program && toLink(engine, bench.withSource({ ...OWN_RUN, doc: doc.value, position: START })),
    [program],
  );
  return (
    <Dialog title={t.link}>
      <p>{t.linkHolds}</p>
      {fragment && <LinkField fragment={fragment} label={t.link} />}
    </Dialog>
  );
}

export function LinkOffer(): JSX.Element | null {
  const page = usePage();
  const t = page.say(words);
  const open = (): void => {
    page.dialog.value = LinkDialog;
  };
  if (page.own(Bench).linked.value) return <p class="muted small">{t.linkHolds}</p>;
  return (
    <p class="muted small">
      {t.linkLacks}{" "}
      <button type="button" class="link" onClick={open}>
        {t.linkWithSource}
      </button>
    </p>
  );
}

function SavedRow({ saved, sample }: { saved: SavedProgram; sample?: { line: number; text: string } }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const { key, ...record } = saved;
  const { kind, language, source, savedAt } = record;
  const name = `${page.say(page.parts.puzzles[kind].words).name} · ${LANGUAGES[language].name}`;
  const date = dateOf(page, savedAt);
  const remove = (): void => {
    page.store?.remove(key);
    const action = { name: () => page.say(words).restore, run: () => page.store?.restore(key, record) };
    page.notices.add({ text: () => page.say(words).removed(`${name}, ${date}`), action });
  };
  return (
    <li>
      <button type="button" class="quiet" onClick={() => page.own(Bench).open(saved, saved)}>
        <span>
          <strong>{name}</strong>
          {sample && (
            <span class="own-line">
              <span class="muted">{sample.line}</span> {sample.text.slice(0, LONGEST_SAMPLE)}
            </span>
          )}
          <span class="muted small">
            {t.lines(source.trimEnd().split("\n").length)} · {date}
            {source === page.own(Bench).program.value?.source && ` · ${t.savedNow}`}
          </span>
        </span>
      </button>
      <IconButton icon={Trash2} label={t.remove(`${name}, ${date}`)} onClick={remove} />
    </li>
  );
}

export function SavedDialog(): JSX.Element {
  const page = usePage();
  const [t, manuscript] = [page.say(words), page.own(Bench).manuscript.value];
  const all = useMemo(() => manuscript?.saved() ?? [], [manuscript, page.store?.changes.value]);
  const samples = useMemo(() => tellingLines(all.map(({ source }) => source)), [all]);
  return (
    <Dialog title={t.saved}>
      <p class="muted small">{t.savedHint}</p>
      <ul class="stored" data-testid="programs">
        {all.map((saved, at) => (
          <SavedRow sample={samples[at]} key={saved.key} saved={saved} />
        ))}
      </ul>
    </Dialog>
  );
}
