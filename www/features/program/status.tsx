// What is said before a check, while it runs, and when it cannot.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Offer } from "../../../js/runtimes/browser/host.ts";
import { RuntimeFailure } from "../../../js/runtimes/runtime.ts";
import type { Program } from "../../model/storage/programs.ts";
import { usePage } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { Bench } from "./bench.ts";
import type { Progress } from "./checker.ts";
import { LANGUAGES } from "./languages.ts";
import { words } from "./words.ts";

const megabytes = (bytes: number): number => Math.ceil(bytes / 1e6);

function NotHere({ program: { kind, language } }: { program: Program }): JSX.Element {
  const { name, file } = LANGUAGES[language];
  return (
    <p>
      {usePage().say(words).notHere(name)} <code>{`stepladder debug ${kind} ${file}`}</code>
    </p>
  );
}

export function GuestBar(): JSX.Element | null {
  const page = usePage();
  const [bench, t] = [page.own(Bench), page.say(words)];
  const guest = bench.manuscript.value?.guest.value;
  if (!guest && !bench.linked.value) return null;
  return (
    <p class="row guest" data-testid="guest">
      <span class="grow">
        <strong>{guest?.name ?? t.linked}</strong> {guest && <span class="muted small">{t.notSaved}</span>}
      </span>
      <button type="button" class="link" onClick={guest?.back ?? bench.openOwn}>
        {guest ? t.backToTable : t.backToOwn}
      </button>
    </p>
  );
}

export function Invitation({ program }: { program: Program }): JSX.Element {
  const page = usePage();
  const [{ checker, linked }, t] = [page.own(Bench), page.say(words)];
  const [offer, setOffer] = useState<Offer>();
  useEffect(() => {
    let wanted = true;
    setOffer(undefined);
    checker.runtimes.offer(program.language).then((answer) => wanted && setOffer(answer));
    return () => {
      wanted = false;
    };
  }, [program.language]);
  if (offer?.state === "not-here") return <NotHere program={program} />;
  const bytes = offer?.state === "available" ? offer.bytes : 0;
  return (
    <p class="muted">
      {linked.value ? t.fromLink : t.invitation}{" "}
      {bytes > 0 && t.willFetch(LANGUAGES[program.language].name, megabytes(bytes))}
    </p>
  );
}

export function Working({ progress, program }: { progress: Progress; program: Program }): JSX.Element {
  const page = usePage();
  const [{ checker }, t, { name }] = [page.own(Bench), page.say(words), LANGUAGES[program.language]];
  const [text, share] = ((): [string, number?] => {
    if (progress.phase === "download")
      return [t.fetching(name, megabytes(progress.done), megabytes(progress.total)), progress.done / progress.total];
    if (progress.phase === "judging") return [t.judging(progress.tried, progress.of), progress.tried / progress.of];
    return [progress.phase === "starting" ? t.starting(name) : t.phases[progress.phase]];
  })();
  return (
    <div class="row checking">
      <label class="grow">
        {text}
        <progress key={share === undefined} value={share} />
      </label>
      {progress.phase === "judging" && (
        <button type="button" title={t.hurryHint} onClick={checker.hurry}>
          {t.hurry}
        </button>
      )}
      <button type="button" onClick={checker.cancel}>
        {page.say(common).cancel}
      </button>
    </div>
  );
}

export function Stopped({ why, program }: { why: "cancelled" | { error: unknown }; program: Program }): JSX.Element {
  const page = usePage();
  const [t, { name }] = [page.say(words), LANGUAGES[program.language]];
  if (why === "cancelled") return <p class="muted">{page.say(common).cancelled}</p>;
  const { error } = why;
  if (!(error instanceof RuntimeFailure))
    return <p class="error">{t.broke(error instanceof Error ? error.message : String(error))}</p>;
  if (error.reason === "not-here") return <NotHere program={program} />;
  return <p class="error">{error.reason === "download" ? t.notFetched(name) : t.notStarted(name, error.message)}</p>;
}
