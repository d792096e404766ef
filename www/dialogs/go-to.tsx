import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inFull, isHuge, readCount } from "../messages/numbers.ts";
import { t } from "../messages/transport.ts";
import { closeDialog, Dialog } from "../parts/dialog.tsx";
import { join } from "../state/position.ts";
import { player } from "../state/workspace.ts";

export function GoToDialog(): JSX.Element {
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
    closeDialog();
  };
  return (
    <Dialog title={t.value.goTo}>
      <form class="row" onSubmit={submit}>
        <label class="field grow">
          {t.value.goToHint}
          <input name="step" data-first autocomplete="off" aria-invalid={invalid} />
        </label>
        <button type="submit" class="primary">
          {t.value.go}
        </button>
      </form>
      {invalid && (
        <p class="error" role="alert">
          {t.value.goToRange(length)}
        </p>
      )}
      <dl class="facts">
        <dt>{t.value.thisStep}</dt>
        <dd class={isHuge(length) ? "digits" : undefined}>{inFull(player.position.value.step + 1n)}</dd>
        <dt>{t.value.allSteps}</dt>
        <dd class={isHuge(length) ? "digits" : undefined}>{inFull(length)}</dd>
      </dl>
    </Dialog>
  );
}
