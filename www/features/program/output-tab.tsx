import type { JSX } from "preact";
import { usePage } from "../../ui/page.ts";
import { useCode } from "../code/program.ts";
import { Bench } from "./bench.ts";
import { words } from "./words.ts";

export function OutputTab(): JSX.Element {
  const page = usePage();
  const [{ checker, examined }, t, code] = [page.own(Bench), page.say(words), useCode(1)];
  const [checked, tried] = [checker.checked.value, checker.tried.value];
  const [fault] = checked?.judged.report.faults ?? [];
  const whole = tried && examined.value === tried ? tried.run : fault && checked?.runs[fault.run];
  if (!code && !whole?.prints) return <p class="muted">{t.noOutputYet}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="scroller stack prints" tabIndex={0}>
      {code && <h2>{t.printedSoFar}</h2>}
      {code && (code.output ? <pre data-testid="output">{code.output}</pre> : <p class="muted">{t.nothingPrinted}</p>)}
      {whole?.prints && <h2>{t.printedInAll}</h2>}
      {whole?.prints && <pre data-testid="prints">{whole.prints}</pre>}
    </div>
  );
}
