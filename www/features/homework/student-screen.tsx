import { LogOut, PenLine, Users } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Homework } from "../../../js/lib/wasm/stepladder.js";
import { SAMPLES } from "../../../js/runtimes/debug.ts";
import { isLessonError } from "../../engine/engine.ts";
import { parseDoc } from "../../model/doc.ts";
import { toLink } from "../../model/link.ts";
import { START } from "../../model/position.ts";
import { type Answer, asksToDraw, termsOf } from "../../model/task.ts";
import type { ActivityState, View } from "../../model/view.ts";
import { useListener } from "../../ui/board/listening.ts";
import type { Arrival } from "../../ui/documents.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { pageUrl } from "../../ui/links.ts";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { type Furniture, type Page, usePage } from "../../ui/page.ts";
import { PreferenceItems } from "../../ui/preference-items.tsx";
import { CourseCard } from "../lessons/card.tsx";
import type { Course } from "../lessons/course.ts";
import { vet } from "../lessons/reading.ts";
import { tellRefusal } from "../lessons/refusals.ts";
import { statement } from "../statement/index.ts";
import { Attendance } from "./attendance.ts";
import { Door } from "./door.tsx";
import { HandInDialog } from "./hand-in-dialog.tsx";
import { captionedFor, homeworkLink, homeworkTextsIn } from "./homework.ts";
import { Layout } from "./layout.tsx";
import type { Sitting } from "./sitting.ts";
import { seatedAt } from "./stored.ts";
import { words } from "./words.ts";

interface Props {
  attendance: Attendance;
  sitting: Sitting;
}

function Header({ attendance, sitting }: Props): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const all = sitting.questions.length;
  const handIn = (): void => {
    page.dialog.value = () => <HandInDialog sitting={sitting} forget={attendance.forget} />;
  };
  return (
    <>
      <h1>{t.homework}</h1>
      <Menu name={t.student} text={sitting.student}>
        <MenuItem icon={Users} name={t.otherStudent} onClick={attendance.stepOut} />
        <MenuItem icon={LogOut} name={t.leave} onClick={attendance.leave} />
        <hr />
        <PreferenceItems />
      </Menu>
      <IconButton
        icon={statement.icon}
        label={page.say(statement.name)}
        text={page.say(statement.name)}
        onClick={() => page.openDialog(statement)}
      />
      <span class="grow" />
      {all > 0 && (
        <p class="muted small progress" data-testid="homework-progress">
          {t.answered(all - sitting.unanswered.value.length, all)}
        </p>
      )}
      <button type="button" class={sitting.unanswered.value.length === 0 ? "primary" : undefined} onClick={handIn}>
        {t.handIn}
      </button>
    </>
  );
}

function PageDots({ sitting }: Pick<Props, "sitting">): JSX.Element {
  const t = usePage().say(words);
  return (
    <nav class="page-dots" aria-label={t.pages}>
      {sitting.homework.lesson.pages.map((shown, at) => {
        const state = shown.task ? (sitting.answers.value[at] ? "answered" : "open") : "reading";
        return (
          <button
            key={shown}
            type="button"
            class={state}
            title={t.pageState(at + 1, state)}
            aria-label={t.pageState(at + 1, state)}
            aria-current={at === sitting.sheet.value.index ? "step" : undefined}
            onClick={() => sitting.turnTo(at)}
          >
            {at + 1}
            {state === "answered" && <PenLine size={13} aria-hidden />}
          </button>
        );
      })}
    </nav>
  );
}

/** The link has a plain example on its board, since the page's own puzzle may be another task's. */
function TryIt({ view: { doc }, answer }: { view: View; answer: Answer | undefined }): JSX.Element {
  const page = usePage();
  const [{ engine }, t] = [page.workspace, page.say(words)];
  const sample = parseDoc(engine, doc.kind, SAMPLES[doc.kind]);
  const { language, source } = answer && "program" in answer ? answer.program : { language: "", source: "" };
  const state: ActivityState = source ? { language, source: engine.call((wasm) => wasm.packText(source)) } : {};
  const link = toLink(engine, { doc: sample, position: START, activity: { name: "program", state } });
  return (
    <p class="muted small">
      {t.notRun}{" "}
      <a href={`${pageUrl()}#${link}`} target="_blank" rel="noopener">
        {t.tryIt}
      </a>
    </p>
  );
}

function Card({ attendance, sitting }: Props): JSX.Element {
  const t = usePage().say(words);
  const { index, view, task, runs, aids } = sitting.sheet.value;
  const { engine } = sitting.guest.workspace;
  const { lesson: written } = sitting.homework;
  // A page that is held keeps back what follows its rule, and has no steps for a clicker to go through.
  const lesson = useMemo(() => {
    const pages = written.pages.map((shown) =>
      aids ? shown : { ...captionedFor(engine, sitting.homework, shown), until: undefined, reveal: true },
    );
    return { ...written, pages };
  }, [written, aids]);
  const course: Course = {
    lesson,
    index,
    view,
    task,
    answerOn: (at) => sitting.answers.value[at],
    onAnswer: (answer) => sitting.answer({ [index]: answer }),
    feedback: false,
    aids,
    turnTo: (to) => sitting.turnTo(to),
    leave: attendance.leave,
    footer: (
      <>
        {!runs && !task && <p class="muted small">{t.still}</p>}
        {task && termsOf(engine, task).isCountedByHand && <p class="muted small">{t.byHand}</p>}
        {task?.kind === "program" && <TryIt view={view} answer={sitting.answers.value[index]} />}
        <p role="status" class="error small">
          {!sitting.isSaved.value && t.notSaved}
        </p>
        {lesson.pages.length > 1 && <PageDots sitting={sitting} />}
      </>
    ),
  };
  return <CourseCard key={sitting.revision.value} course={course} />;
}

function StudentScreen({ attendance, ...furniture }: Furniture & Pick<Props, "attendance">): JSX.Element {
  const { host, guest, take } = attendance;
  const sitting = attendance.sitting.value;
  useListener(host.taker, take);
  useLayoutEffect(() => () => guest.dispose(), []);
  useLayoutEffect(() => host.store?.changes.subscribe(() => sitting?.catchUp()), [sitting]);
  if (!sitting) return <Door attendance={attendance} />;
  const { runs, task } = sitting.sheet.value;
  const both = { attendance, sitting };
  return (
    <Layout
      {...furniture}
      header={<Header {...both} />}
      runs={runs}
      narrates={task?.kind === "predict"}
      draws={task !== undefined && asksToDraw(task)}
    >
      <Card {...both} />
    </Layout>
  );
}

async function openHomework(host: Page, homework: Homework, name: string | undefined): Promise<void> {
  const attendance = new Attendance(host, homework, () => openHomework(host, homework, name));
  const student = seatedAt(homework);
  if (student) await attendance.begin(student);
  host.workspace.player.pause();
  host.closeDialog();
  host.cover.value = {
    page: attendance.guest,
    Screen: (furniture) => <StudentScreen attendance={attendance} {...furniture} />,
    steps: () => attendance.sitting.value?.sheet.value.runs ?? false,
    fragment: homeworkLink(host.workspace.engine, homework),
  };
  // Trying the tasks may take a while, and the first screen does not wait for it.
  vet(host, homework.lesson).catch((error: unknown) => {
    if (!isLessonError(error)) return;
    host.cover.value = undefined;
    tellRefusal(host, error, name);
  });
}

/** Opens the first that can be read, and names the others. It needs the full module. */
export async function openFirstHomework(host: Page, arrivals: readonly Arrival[]): Promise<void> {
  const tellings: ((page: Page) => void)[] = [];
  let isOpen = false;
  for (const { text, name = "" } of arrivals) {
    try {
      const homework = host.workspace.engine.callFull((wasm) =>
        wasm.readHomework(homeworkTextsIn(text).at(-1) ?? text),
      );
      if (isOpen) tellings.push((page) => page.notices.add({ text: () => page.say(words).oneAtATime(name) }));
      else await openHomework(host, homework, name);
      isOpen = true;
    } catch (error) {
      tellings.push((page) => tellRefusal(page, error, name));
    }
  }
  for (const tell of tellings) tell(host.cover.value?.page ?? host);
}
