import type { JSX } from "preact";
import type { Position } from "../../../js/lib/position.ts";
import { describeSpot } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";
import type { Posed } from "./marking.ts";
import { questionWords } from "./question-words.ts";

/** What a question's answer is worked out from, while the board stands at its step. A large board cannot show it. */
export function GivenSpots({ posed, step }: { posed: Posed; step: Position }): JSX.Element | null {
  const page = usePage();
  const [{ board }, { given = [], modulus } = {}] = [page.workspace, posed.question];
  if (given.length === 0 || board.frame.value?.position !== step) return null;
  return (
    <ul class="muted small" data-testid="given">
      {given.map((spot) => (
        <li key={`${spot.row} ${spot.column}`}>{describeSpot(page, board, spot)}</li>
      ))}
      {modulus && <li>{page.say(questionWords).modulo(modulus)}</li>}
    </ul>
  );
}
