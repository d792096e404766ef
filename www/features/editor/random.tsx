import type { JSX } from "preact";
import { randomSeed } from "../../model/progress.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { usePage } from "../../ui/page.ts";
import { words } from "./words.ts";

/** The form opens as it was left in `lastUsed`, so that another puzzle of the same sort is one click. */
export function RandomDialog({ lastUsed }: { lastUsed: Map<string, FormData> }): JSX.Element {
  const page = usePage();
  const [{ workspace }, t, puzzle] = [page, page.say(words), page.puzzle.value];
  const kind = workspace.kind.value;
  const { size, least, most } = workspace.board.facts.value;
  const before = lastUsed.get(kind);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const field = (name: string): number => Number(form.get(name));
    lastUsed.set(kind, form);
    const answer = form.get("answer") ? field("answer") : undefined;
    const [rows, columns, density] = [field("rows"), field("columns"), field("density")];
    const random = { rows, columns, density, answer, seed: randomSeed() };
    if (workspace.edit({ random }, { replaces: "random" })) page.closeDialog();
  };
  return (
    <Dialog title={t.random}>
      <form class="stack" onSubmit={submit}>
        <div class="fields">
          {(["rows", "columns"] as const).map((side) => (
            <label key={side} class="field">
              {page.say(puzzle.words)[side]}
              <input name={side} type="number" required min={least[side]} max={most[side]} defaultValue={size[side]} />
            </label>
          ))}
          <label class="field">
            {t.density}
            <input
              name="density"
              type="number"
              required
              min={0}
              max={100}
              defaultValue={String(before?.get("density") ?? puzzle.random.density)}
            />
          </label>
          {puzzle.random.answers.length > 0 && (
            <label class="field">
              {t.wantedAnswer}
              <select name="answer">
                {["", ...puzzle.random.answers.map(String)].map((answer) => (
                  <option key={answer} value={answer} selected={before?.get("answer") === answer}>
                    {answer || t.anyAnswer}
                  </option>
                ))}
              </select>
            </label>
          )}
        </div>
        <button type="submit" class="primary push" data-first>
          {t.generate}
        </button>
      </form>
    </Dialog>
  );
}
