// The code that puts a player in someone's page: as an iframe, or as an element.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isSingleFile } from "../../engine/modules.ts";
import { SPEEDS, USUAL_SPEED } from "../../model/player.ts";
import { usePage } from "../../ui/page.ts";
import { Select } from "../../ui/select.tsx";
import { Choices } from "./choices.ts";
import { CopyField, pageUrl } from "./links.tsx";
import { RangeFields, useRange } from "./range.tsx";
import { words } from "./words.ts";

/** The parts that a player shows only when asked. */
const EXTRAS = ["legend", "code", "tree"] as const;

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (sign) => ESCAPES[sign] ?? sign);

type Attributes = readonly (readonly [name: string, value: string])[];

function iframeCode(fragment: string, attributes: Attributes, height: number): string {
  const query = attributes.map(([name, value]) => `&${name}${value && `=${value.replaceAll(" ", ",")}`}`).join("");
  const source = escapeHtml(`${pageUrl()}?embed${query}#${fragment}`);
  return `<iframe src="${source}" title="Stepladder" width="640" height="${height}" style="border:0;max-width:100%" loading="lazy"></iframe>`;
}

/** The single file has no script beside it to name. */
function elementCode(fragment: string, attributes: Attributes): string {
  const [script, site] = isSingleFile() ? ["player.js", ""] : [new URL("player.js", pageUrl()).href, pageUrl()];
  const written = attributes.map(([name, value]) => ` ${name}${value && `="${value}"`}`).join("");
  const element = `<stepladder-player link="${escapeHtml(`${site}#${fragment}`)}"${written}></stepladder-player>`;
  return `<script src="${escapeHtml(script)}" defer></script>${element}`;
}

function Codes({ fragment }: { fragment: string }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const input = useRange(page.own(Choices).openSteps(page.workspace.player.boards.value));
  const [ticked, setTicked] = useState<Partial<Record<string, boolean>>>({});
  const [speed, setSpeed] = useState(String(USUAL_SPEED));
  const speeds = SPEEDS.flatMap((each, at) => ("perSecond" in each ? [{ ...each, at: String(at) }] : []));
  const tick = (name: string, label: string): JSX.Element => (
    <label class="tick" key={name}>
      <input
        type="checkbox"
        checked={ticked[name] ?? false}
        onChange={() => setTicked({ ...ticked, [name]: !ticked[name] })}
      />
      {label}
    </label>
  );

  const extras = EXTRAS.filter((part) => ticked[part]);
  const parts = ["board", ...extras, ...(ticked.editable ? ["answer"] : []), "sentence", "controls"];
  const attributes = Object.entries({
    parts: extras.length > 0 ? parts.join(" ") : undefined,
    editable: ticked.editable ? "" : undefined,
    loop: ticked.loop && input.range ? `${input.range.first}-${input.range.last}` : undefined,
    speed: speed === String(USUAL_SPEED) ? undefined : speeds.find(({ at }) => at === speed)?.perSecond,
  }).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)] as const]));
  return (
    <div class="stack">
      <fieldset class="row share-ticks" aria-label={t.whichParts}>
        {EXTRAS.map((part) => tick(part, t.parts[part]))}
        {tick("editable", t.editable)}
        {tick("loop", t.loop)}
      </fieldset>
      <div class="share-playing">
        <RangeFields {...input} />
        <Select
          label={t.speed}
          value={speed}
          options={speeds.map(({ at, perSecond }) => [at, t.perSecond(perSecond)])}
          onChange={setSpeed}
        />
      </div>
      <CopyField
        label={t.embed}
        button={t.copyEmbed}
        text={iframeCode(fragment, attributes, ticked.tree ? 640 : 480)}
      />
      <CopyField label={t.element} button={t.copyElement} text={elementCode(fragment, attributes)} />
      {isSingleFile() && <p class="muted small">{t.needsHost}</p>}
    </div>
  );
}

export function EmbedTab({ fragment }: { fragment: string }): JSX.Element {
  const page = usePage();
  const showsProgram = page.sharedView().runs?.some(({ program }) => program);
  return showsProgram ? <p class="muted">{page.say(words).cannotEmbedProgram}</p> : <Codes fragment={fragment} />;
}
