import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inFull, isHuge, readCount } from "../../../js/lib/words/numbers.ts";
import { join } from "../../model/position.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { sentenceOf } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";
import { words } from "./words.ts";

export function GoToDialog(): JSX.Element {
  const page = usePage();
  const [{ player, board }, t] = [page.workspace, page.say(words)];
  const [invalid, setInvalid] = useState(false);
  const length = player.length.value;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const step = readCount(String(new FormData(event.target as HTMLFormElement).get("step")), length);
    if (step === undefined || step < 1n || step > length) {
      setInvalid(true);
      return;
    }
    player.go(join(step - 1n));
    page.closeDialog();
  };
  if (length === 0n) {
    return (
      <Dialog title={t.goTo}>
        <p>
          {t.nowhereToGo} {sentenceOf(page, board)}
        </p>
      </Dialog>
    );
  }
  return (
    <Dialog title={t.goTo}>
      <form class="row" onSubmit={submit}>
        <label class="field grow">
          {t.goToHint}
          <input name="step" data-first autocomplete="off" aria-invalid={invalid} />
        </label>
        <button type="submit" class="primary">
          {t.go}
        </button>
      </form>
      {invalid && (
        <p class="error" role="alert">
          {t.goToRange(length)}
        </p>
      )}
      <dl class="facts">
        <dt>{t.thisStep}</dt>
        <dd class={isHuge(length) ? "digits" : undefined}>{inFull(player.position.value.step + 1n)}</dd>
        <dt>{t.allSteps}</dt>
        <dd class={isHuge(length) ? "digits" : undefined}>{inFull(length)}</dd>
      </dl>
    </Dialog>
  );
}
