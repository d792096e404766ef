// One student's answer on their own puzzle, opened from the table.
import { type Signal, signal } from "@preact/signals";
import { ArrowLeft, ChevronDown, ChevronUp } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useListener } from "../../ui/board/listening.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { type Furniture, type Page, usePage } from "../../ui/page.ts";
import { PageText, useFigures } from "../lessons/text.tsx";
import { showFault } from "../program/index.ts";
import { directTask } from "../tasks/board.ts";
import { TaskPanel } from "../tasks/panel.tsx";
import { Guest } from "./guest.ts";
import { captionedFor } from "./homework.ts";
import { Layout } from "./layout.tsx";
import { type Placed, sourceOf } from "./papers.ts";
import { Register } from "./register.ts";
import { words } from "./teacher-words.ts";

interface Props extends Furniture {
  host: Page;
  shown: Signal<Placed>;
  open(placed: Placed): void;
  back(): void;
}

function Review({ host, shown, open, back, ...furniture }: Props): JSX.Element {
  const page = usePage();
  const [register, t, { paper, cell }] = [host.own(Register), page.say(words), shown.value];
  const column = register.rows.value.flatMap((row) =>
    row.paper.cells.filter((each) => each.page === cell.page).map((each) => ({ paper: row.paper, cell: each })),
  );
  const at = column.findIndex((each) => each.paper.key === paper.key);
  const [before, after, homework] = [column[at - 1], column[at + 1], register.homework.value];
  const written = homework?.lesson.pages.map((each) => captionedFor(page.workspace.engine, homework, each))[cell.page];
  const figures = useFigures(cell.view);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const takeMore: NonNullable<Page["taker"]["value"]> = (arrivals) => {
    register.take(arrivals, true);
    back();
  };
  useListener(host.taker, takeMore);
  const header = (
    <>
      <IconButton icon={ArrowLeft} label={t.back} text={t.back} onClick={back} />
      <h1 ref={heading} class="grow" tabIndex={-1} aria-live="polite">
        {paper.handIn.student} <span class="muted small">{t.page(cell.page + 1)}</span>
      </h1>
      <IconButton icon={ChevronUp} label={t.previous} disabled={!before} onClick={() => before && open(before)} />
      <IconButton icon={ChevronDown} label={t.next} disabled={!after} onClick={() => after && open(after)} />
    </>
  );
  return (
    <Layout {...furniture} header={header} runs={false} draws={false} narrates={cell.task.kind === "predict"}>
      <div class="review stack" data-testid="review">
        {written && <PageText page={written} figures={figures} locale={page.preferences.locale.value} />}
        <TaskPanel key={cell} view={cell.view} task={cell.task} answer={cell.answer} feedback readOnly />
      </div>
    </Layout>
  );
}

/** Opens an answer, or a program at its fault, in place of the table. Either has a button that leads back. */
export function openCell(host: Page, placed: Placed): void {
  const Table = host.dialog.value;
  const back = (): void => {
    host.cover.value = undefined;
    host.dialog.value = Table;
  };
  const shown = signal(placed);
  let guest: Guest | undefined;
  const open = (next: Placed): void => {
    const [{ paper, cell }, program] = [next, sourceOf(next.cell)];
    host.own(Register).opened = { key: paper.key, page: cell.page };
    host.closeDialog();
    if (program && !program.name) {
      host.cover.value = undefined;
      showFault(host, program, { name: paper.handIn.student, back });
      return;
    }
    const { doc, position } = cell.view;
    const page = guest ?? new Guest(host, cell.view);
    const direction = () => directTask(page, { task: cell.task, answer: cell.answer, feedback: true, readOnly: true });
    page.show({ doc, position, hideAnswer: true }, { direction });
    shown.value = next;
    if (guest) return;
    guest = page;
    const Screen = (furniture: Furniture): JSX.Element => {
      useLayoutEffect(() => () => page.dispose(), []);
      return <Review host={host} shown={shown} open={open} back={back} {...furniture} />;
    };
    host.cover.value = { page, Screen, steps: () => false };
  };
  open(placed);
}
