import type { JSX } from "preact";
import { t } from "../messages/board.ts";
import { closeDialog, Dialog } from "../parts/dialog.tsx";
import { randomSeed } from "../parts/seed.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { edit, stage } from "../state/workspace.ts";

/** The form opens as it was left, so that another puzzle of the same sort is one click. */
const lastUsed = new Map<string, FormData>();

export function RandomDialog(): JSX.Element {
  const { kind, options } = stage.doc.value;
  const { size, least, most } = stage.facts.value;
  const before = lastUsed.get(kind);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const field = (name: string): number => Number(form.get(name));
    lastUsed.set(kind, form);
    const answer = form.get("answer") ? field("answer") : undefined;
    if (
      edit({
        random: {
          rows: field("rows"),
          columns: field("columns"),
          density: field("density"),
          answer,
          seed: randomSeed(),
        },
      })
    )
      closeDialog();
  };
  return (
    <Dialog title={t.value.random}>
      <form class="stack" onSubmit={submit}>
        <div class="fields">
          {(["rows", "columns"] as const).map((side) => (
            <label key={side} class="field">
              {PUZZLES[kind].words()[side]}
              <input name={side} type="number" required min={least[side]} max={most[side]} defaultValue={size[side]} />
            </label>
          ))}
          <label class="field">
            {t.value.density}
            <input
              name="density"
              type="number"
              required
              min={0}
              max={100}
              defaultValue={String(before?.get("density") ?? PUZZLES[kind].usualDensity)}
            />
          </label>
          {options.budget && (
            <label class="field">
              {t.value.wantedAnswer}
              <select name="answer">
                {["", "0", "1", "2", "3", "-1"].map((answer) => (
                  <option key={answer} value={answer} selected={before?.get("answer") === answer}>
                    {answer || t.value.anyAnswer}
                  </option>
                ))}
              </select>
            </label>
          )}
        </div>
        <button type="submit" class="primary push" data-first>
          {t.value.generate}
        </button>
      </form>
    </Dialog>
  );
}
