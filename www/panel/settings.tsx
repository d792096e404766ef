import type { JSX } from "preact";
import type { Options } from "../../lib/wasm/stepladder.js";
import { t } from "../messages/common.ts";
import { Select } from "../parts/select.tsx";
import { PUZZLES } from "../puzzles/index.ts";
import { setOptions, stage } from "../state/workspace.ts";

const BUDGETS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 50];

export function Settings(): JSX.Element {
  const { kind, options } = stage.doc.value;
  // A link may bring a budget that is not on the list.
  const budgets = [...new Set([...BUDGETS, Number(options.budget)])].filter(Number.isFinite).sort((a, b) => a - b);
  return (
    <div class="settings-row">
      <Select
        class="grow"
        label={t.value.algorithm}
        value={options.algorithm}
        options={Object.entries(PUZZLES[kind].words().algorithms)}
        onChange={(algorithm) => setOptions({ algorithm } as Options)}
      />
      {options.check && options.algorithm !== "cycles" && (
        <Select
          label={t.value.check}
          value={options.check}
          options={Object.entries(t.value.checks)}
          onChange={(check) => setOptions({ check } as Options)}
        />
      )}
      {options.budget && (
        <Select
          label={t.value.budget}
          value={options.budget}
          options={[
            ...budgets.map((rungs) => [String(rungs), String(rungs)] as const),
            ["unlimited", t.value.noBudget],
          ]}
          onChange={(budget) => setOptions({ budget } as Options)}
        />
      )}
    </div>
  );
}
