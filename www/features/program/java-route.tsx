import type { JSX } from "preact";
import { usePage } from "../../ui/page.ts";
import { Bench } from "./bench.ts";
import { words } from "./words.ts";

export function JavaRoute(): JSX.Element {
  const page = usePage();
  const [bench, { java: t, openFile }] = [page.own(Bench), page.say(words)];
  return (
    <div class="java-route">
      <p class="muted">{t.why}</p>
      <ol>
        <li>{t.get}</li>
        <li>
          {t.run} <code>java StepladderCheck.java</code>
        </li>
        <li>
          {t.bring}{" "}
          <button type="button" class="link" title={openFile} onClick={bench.chooseFile}>
            <code>stepladder-run.txt</code>
          </button>
        </li>
      </ol>
    </div>
  );
}
