// The learner as the table's loop: they choose the order, and each cell is filled from what its neighbours then hold.
import type { JSX } from "preact";
import type { HandTable, Spot } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { n } from "../../../js/lib/words/numbers.ts";
import { sameSpot } from "../../model/doc.ts";
import { readSpots, writeSpots } from "../../model/progress.ts";
import { usePicker } from "../../ui/board/listening.ts";
import type { Direction } from "../../ui/direction.ts";
import type { Explainer } from "../../ui/explainer.ts";
import { usePage } from "../../ui/page.ts";
import { words as puzzleWords } from "./words.ts";

const LONGEST_SIDE = 10;

/** Each sorts the cells, which are in reading order to begin with. */
const ORDERS = {
  rows: () => 0,
  columns: ({ column }) => column,
  diagonals: ({ row, column }) => row + column,
  upward: ({ row }) => -row,
} satisfies Record<string, (spot: Spot) => number>;

const words = catalogue(
  {
    how: "Click the cells in any order. Each is filled from what the cells above it and to its left hold at that moment. Which orders give the right table?",
    tooLarge: `Go back and draw a map of at most ${LONGEST_SIDE} × ${LONGEST_SIDE}, or choose an example.`,
    first: "Click a cell to fill it.",
    right: (cell: string, counts: string) => `${cell} has its true counts: ${counts}.`,
    wrong: (cell: string, counts: string) =>
      `${cell} is wrong, with ${counts}: a cell that it needs was empty or wrong. Mend that one, then click this again.`,
    works: (answer: number) =>
      `The table is right, and gives ${n(answer)}. Any order works that fills a cell after the ones above it and to its left.`,
    fails: (answer: number) =>
      `This order gives ${n(answer)}, and the marked cells are wrong: they came before a count that they need.`,
    orTry: "Or try:",
    orders: { rows: "Row by row", columns: "Column by column", diagonals: "By diagonals", upward: "Bottom row first" },
    again: "Start over",
  },
  {
    how: "아무 순서로나 칸을 누르세요. 그 순간 위 칸과 왼쪽 칸에 적힌 수로 칸을 채웁니다. 어떤 순서로 채워야 표가 맞을까요?",
    tooLarge: `돌아가서 ${LONGEST_SIDE} × ${LONGEST_SIDE} 이하의 지도를 그리거나 예제를 고르세요.`,
    first: "칸을 누르면 채워집니다.",
    right: (cell, counts) => `${cell}의 수(${counts})는 맞습니다.`,
    wrong: (cell, counts) =>
      `${cell}의 수(${counts})는 틀렸습니다. 필요한 칸이 비어 있거나 틀려 있었습니다. 그 칸부터 채우고 다시 누르세요.`,
    works: (answer) => `표가 맞고, 답은 ${n(answer)}입니다. 위 칸과 왼쪽 칸을 먼저 채우는 순서라면 무엇이든 됩니다.`,
    fails: (answer) => `이 순서의 답은 ${n(answer)}입니다. 표시된 칸은 필요한 수보다 먼저 채워서 틀렸습니다.`,
    orTry: "이런 순서는 어떨까요?",
    orders: { rows: "한 행씩", columns: "한 열씩", diagonals: "대각선으로", upward: "아래 행부터" },
    again: "처음부터",
  },
);

const orderOf = ({ workspace: { activity, board } }: Explainer): Spot[] =>
  readSpots(activity.value?.state.order, board.facts.value);

function tableOf(page: Explainer): HandTable | undefined {
  const { engine, doc, board } = page.workspace;
  const { rows, columns } = board.facts.value.size;
  if (Math.max(rows, columns) > LONGEST_SIDE) return undefined;
  return engine.callFull((wasm) => wasm.filledByHand(doc.value.puzzle, orderOf(page)));
}

export function directFilling(page: Explainer): Direction {
  const [filled, last] = [tableOf(page), orderOf(page).at(-1)];
  const caption = (): string => {
    const t = page.say(words);
    if (!filled || !last) return filled ? t.first : "";
    // A phone's cells may be too small to hold them.
    const [down, right] = filled.table[last.row * page.workspace.board.facts.value.size.columns + last.column] ?? [];
    const say = t[filled.wrong.some((spot) => sameSpot(spot, last)) ? "wrong" : "right"];
    return say(page.say(puzzleWords).spot(last), `↓ ${n(down ?? 0)}, → ${n(right ?? 0)}`);
  };
  return { overlay: { kind: "attempt", spots: [], table: filled?.table, caption } };
}

export function FillByHand(): JSX.Element {
  const page = usePage();
  const [t, filled, { rows, columns }] = [page.say(words), tableOf(page), page.workspace.board.facts.value.size];
  const fill = (order: Spot[]): void => page.workspace.record({ order: writeSpots(order) });
  usePicker((spot) => filled && fill([...orderOf(page), spot]), filled?.wrong ?? []);
  if (!filled) return <p>{t.tooLarge}</p>;
  const cells = Array.from({ length: rows * columns }, (_, at) => ({
    row: Math.floor(at / columns),
    column: at % columns,
  }));
  const { answer, wrong } = filled;
  return (
    <>
      {answer === undefined && <p>{t.how}</p>}
      <p
        role="status"
        data-testid="verdict"
        class={answer === undefined ? undefined : `feedback ${wrong.length ? "is-wrong" : "is-right"}`}
      >
        {answer !== undefined && (wrong.length ? t.fails(answer) : t.works(answer))}
      </p>
      <div class="row">
        <span class="muted">{t.orTry}</span>
        {Object.entries(ORDERS).map(([name, rank]: [string, (spot: Spot) => number]) => (
          <button key={name} type="button" onClick={() => fill(cells.toSorted((a, b) => rank(a) - rank(b)))}>
            {t.orders[name as keyof typeof ORDERS]}
          </button>
        ))}
        {orderOf(page).length > 0 && (
          <button type="button" class="link" onClick={() => fill([])}>
            {t.again}
          </button>
        )}
      </div>
    </>
  );
}
