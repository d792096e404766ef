// The table's recurrence, with the numbers of the cell that has just been filled.
import type { JSX } from "preact";
import type { CityEvent, Feed, Spot } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { n } from "../../../js/lib/words/numbers.ts";
import { withholdsAnswer } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";
import "./recurrence.css";

const words = catalogue(
  {
    heading: "Dynamic programming: each count comes from counts that are already in the table.",
    answer: "answer",
    start: "one route begins here",
    onlyOnce: "it is counted once, under ↓",
    blocked: "this cell is blocked",
    edge: "no cell lies that way",
    straightThere: "no turning there",
    straightHere: "no turning here",
    reduced: "modulo 20170805",
  },
  {
    heading: "동적 계획법: 표에 이미 적은 수로 다음 수를 구합니다.",
    answer: "정답",
    start: "여기서 경로 하나가 시작",
    onlyOnce: "↓에서 한 번만 셈",
    blocked: "통행 금지 칸",
    edge: "그쪽에는 칸이 없음",
    straightThere: "그 칸은 회전 금지",
    straightHere: "이 칸은 회전 금지",
    reduced: "20170805로 나눈 나머지",
  },
);

type Way = Feed["direction"];
const WAYS: Way[] = ["down", "right"];

/** One of a cell's two counts. */
interface Entry extends Spot {
  way: Way;
}

interface Equation {
  /** With none, it is the answer. */
  entry?: Entry;
  terms: Entry[];
  value: number;
  why?: keyof typeof words.en;
}

const entryAt = ({ row, column }: Spot, way: Way): Entry => ({ row, column, way });

function equationsOf(step: CityEvent, outgoing: boolean, goal: Spot): Equation[] {
  if (step.kind === "done")
    return [{ terms: WAYS.slice(0, outgoing ? 1 : 2).map((way) => entryAt(goal, way)), value: step.answer }];
  if (step.kind !== "fill") return [];
  return WAYS.map((way) => {
    const own = { entry: entryAt(step, way), value: step[way], terms: [] };
    if (step.rule === "start") return { ...own, why: own.value ? "start" : "onlyOnce" };
    if (step.rule === "blocked") return { ...own, why: "blocked" };
    if (outgoing && step.rule === "sum")
      return { ...own, terms: step.feeds.map((feed) => entryAt(feed, feed.direction)) };
    const feed = step.feeds.find(({ direction }) => direction === way);
    if (!feed) return { ...own, why: "edge" };
    if (outgoing) return { ...own, terms: [entryAt(feed, way)], why: "straightHere" };
    if (feed.cell === "no-turn") return { ...own, terms: [entryAt(feed, way)], why: "straightThere" };
    return { ...own, terms: WAYS.map((each) => entryAt(feed, each)) };
  });
}

function Name({ way, row, column }: Entry): JSX.Element {
  return <span class={way}>{`${way === "down" ? "↓" : "→"}(${row}, ${column})`}</span>;
}

export function Recurrence(): JSX.Element {
  const page = usePage();
  const [t, { settled, shown }] = [page.say(words), page.workspace.player];
  const [frame, board] = [settled.value, shown.value];
  const isHidden = page.concealed.value || withholdsAnswer(page, frame) || board.overlay.value.kind !== "none";
  const outgoing = board.doc.value.options.algorithm === "table-outgoing";
  const equations =
    frame && !isHidden ? equationsOf(frame.step as CityEvent, outgoing, board.facts.value.lastSpot) : [];
  // An entry is never written twice, so the board has it even if playback has gone further.
  const countOf = ({ way, ...spot }: Entry): number =>
    Number(board.use((handle) => handle.describe(spot))?.counts[WAYS.indexOf(way)] ?? 0);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="recurrence stack" data-testid="recurrence" tabIndex={0}>
      <p class="muted small">{t.heading}</p>
      {equations.map(({ entry, terms, value, why }) => {
        const counts = terms.map(countOf);
        const wraps = terms.length > 1 && counts.reduce((sum, count) => sum + count) !== value;
        const note = wraps ? "reduced" : why;
        return (
          <p key={entry?.way} class="equation">
            {entry ? <Name {...entry} /> : <span>{t.answer}</span>}{" "}
            {terms.map((term, at) => (
              <span key={at}>
                {at ? "+" : "="} <Name {...term} />{" "}
              </span>
            ))}
            {terms.length > 1 && <span>= {counts.map((count) => n(count)).join(" + ")} </span>}
            <span>
              {wraps ? "≡" : "="} <b>{n(value)}</b>
            </span>{" "}
            {note && <small class="muted">{t[note]}</small>}
          </p>
        );
      })}
    </div>
  );
}
