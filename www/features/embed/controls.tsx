import { ExternalLink } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { atPosition, toLink } from "../../model/link.ts";
import { positionText } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { Scrubber, SpeedSelect, StepButtons } from "../transport/controls.tsx";
import { words } from "./words.ts";

/** It is as wide as it will be at the last step, so the scrubber stands still under the hand. */
function StepNumber(): JSX.Element {
  const page = usePage();
  const length = page.workspace.player.length.value;
  return (
    <span class="step-number" data-testid="step" data-widest={page.say(common).position(length, length)}>
      {positionText(page)}
    </span>
  );
}

/** Its address is always that of the step on the board, however the link is followed or copied. */
function OpenLink({ site }: { site: string }): JSX.Element {
  const page = usePage();
  const [{ workspace }, { open }] = [page, page.say(words)];
  // Packing a large puzzle on every step would make playback stutter.
  const link = useMemo(
    () => toLink(workspace.engine, workspace.view()),
    [workspace.doc.value, workspace.setting.value],
  );
  const stand = (): void => workspace.player.pause();
  return (
    <a
      class="button icon"
      href={`${site}#${atPosition(link, workspace.position())}`}
      onPointerDown={stand}
      onClick={stand}
      target="_blank"
      rel="noopener"
      title={open}
      aria-label={open}
    >
      <ExternalLink size={18} aria-hidden />
    </a>
  );
}

export function Controls({ site }: { site: string | undefined }): JSX.Element {
  return (
    <div class="controls">
      <StepButtons />
      <SpeedSelect />
      <div class="place">
        <Scrubber />
        <StepNumber />
        {site && <OpenLink site={site} />}
      </div>
    </div>
  );
}
