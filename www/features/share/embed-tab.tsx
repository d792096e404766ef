import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isSingleFile } from "../../engine/modules.ts";
import { toLink } from "../../model/link.ts";
import { RATES, USUAL_SPEED } from "../../model/player.ts";
import { useFullEngine } from "../../ui/lazy.tsx";
import { usePage } from "../../ui/page.ts";
import { Select } from "../../ui/select.tsx";
import { Tick } from "../../ui/tick.tsx";
import { PlayerPreview } from "../embed/preview.tsx";
import { Choices } from "./choices.ts";
import { type Embedding, elementCode, heightOf, iframeCode } from "./embed-code.ts";
import { CopyField } from "./links.tsx";
import { BoardSelect, PartTicks } from "./options.tsx";
import { RangeFields, useRange } from "./range.tsx";
import { words } from "./words.ts";

const USUAL_RATE = String(USUAL_SPEED);

/** One board of two is no longer a comparison. */
function useChosenFragment(whole: string): string {
  const page = usePage();
  const side = page.own(Choices).side.value;
  return useMemo(() => {
    const { runs = [], ...view } = page.sharedView();
    const run = runs.length > 1 && runs[side ?? -1];
    return run ? toLink(page.workspace.engine, { ...view, activity: undefined, runs: [run] }) : whole;
  }, [whole, side]);
}

function Studio({ fragment: whole }: { fragment: string }): JSX.Element {
  const page = usePage();
  const [t, choices, fragment] = [page.say(words), page.own(Choices), useChosenFragment(whole)];
  // Only the full engine can tell whether a run has a tree to offer.
  useFullEngine();
  const input = useRange(choices.boards.value);
  const [editable, setEditable] = useState(false);
  const [loops, setLoops] = useState(false);
  const [speed, setSpeed] = useState(USUAL_RATE);
  const [theme, setTheme] = useState("");

  const canDraw = choices.parts.value.includes("board");
  const draws = editable && canDraw;
  const parts = [...choices.parts.value, ...(draws ? ["answer"] : []), "controls"];
  const embedding: Embedding = {
    fragment,
    settings: {
      parts: parts.join(" "),
      editable: draws ? "" : undefined,
      loop: loops && input.range ? `${input.range.first}-${input.range.last}` : undefined,
      speed: speed === USUAL_RATE ? undefined : speed,
      theme: theme || undefined,
    },
    height: heightOf(parts, choices.boards.value.length),
  };
  return (
    <div class="share-studio share-embedding">
      <PlayerPreview settings={{ ...embedding.settings, link: fragment }} height={embedding.height} />
      <div class="stack">
        <PartTicks />
        <BoardSelect />
        <div class="fields">
          <Select
            label={t.speed}
            value={speed}
            options={RATES.map((rate) => [String(rate), t.perSecond(rate)])}
            onChange={setSpeed}
          />
          <Select
            label={t.theme}
            value={theme}
            options={[["", t.readersTheme], ...Object.entries(t.themes)]}
            onChange={setTheme}
          />
        </div>
        {canDraw && <Tick label={t.editable} on={editable} set={setEditable} />}
        <Tick label={t.loop} on={loops} set={setLoops} />
        {loops && <RangeFields {...input} />}
        {(!loops || input.range) && (
          <>
            <CopyField label={t.embed} button={t.copyEmbed} text={iframeCode(embedding)} />
            <CopyField label={t.element} button={t.copyElement} text={elementCode(embedding)} />
          </>
        )}
        {isSingleFile() && <p class="muted small">{t.needsHost}</p>}
      </div>
    </div>
  );
}

export function EmbedTab({ fragment }: { fragment: string }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  if (page.own(Choices).isLocked.value) return <p class="muted">{t.locked}</p>;
  if (page.workspace.board.spec.value.program) return <p class="muted">{t.cannotEmbedProgram}</p>;
  return <Studio fragment={fragment} />;
}
