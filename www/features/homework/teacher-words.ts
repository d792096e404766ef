import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { n, some } from "../../../js/lib/words/numbers.ts";
import type { Outcome } from "./papers.ts";

const pagesEn = (pages: readonly number[]): string => `${pages.length > 1 ? "pages" : "page"} ${pages.join(", ")}`;

export const words = catalogue(
  {
    set: "Set as homework",
    variants: "Give each student their own puzzles",
    variantsHint: "They have the same size and difficulty as yours, and follow from the student's name or number.",
    noTasks: "This lesson has no task, so a hand-in will say only who sent it.",
    telling: (pages: readonly number[]) =>
      `The steps or the code that students see on ${pagesEn(pages)} can answer another task. Change the puzzle of one, or leave one out.`,
    byHand: (pages: readonly number[]) =>
      `On ${pagesEn(pages)} students cannot run the algorithm, so they must count by hand. Keep that run short.`,
    sameAnswer: (pages: readonly number[]) =>
      `On ${pagesEn(pages)} the puzzles differ, but the answer is the same number for everyone, since that number is the difficulty. A repair or a table differs for each student.`,
    samePuzzle: (pages: readonly number[]) =>
      `On ${pagesEn(pages)} the task depends on your very puzzle, so everyone gets that one.`,
    reworded: (pages: readonly number[]) =>
      `On ${pagesEn(pages)} the caption asks about your puzzle, so students get the usual wording in its place.`,
    held: (pages: readonly number[]) =>
      `The run on ${pagesEn(pages)} would answer a task, so students see only the bare puzzle and your text. For a worked example, use another puzzle.`,
    noCode: (pages: readonly number[]) =>
      `On ${pagesEn(pages)} the code is hidden, since a task asks for that program.`,
    sameHomework:
      "You have set this lesson before, with the same tasks. Hand-ins from the old link and from this one go in one table.",
    otherHomework:
      "This makes a new homework: a task, its puzzle or step, or the tick above has changed since you last set this lesson. The old link still works, and its hand-ins keep their own table.",
    oneOfSeveral:
      "You have also set this lesson with other tasks or puzzles. Those links still work, and their hand-ins keep their own tables.",
    link: "Homework link",
    copyLink: "Copy the link",
    saveFile: "Save as a file",
    longLink: (characters: number) =>
      `The link has ${n(characters)} characters, and many chats cut one that long. Send the file: students drop it on the page.`,
    local: "This link opens only on this computer. Send the file, which students drop on their own Stepladder.",
    comesBack: "Students send back a file or a code. Drop or paste them all on this page to mark them.",
    practice:
      "This is practice, not an exam. The solver is in each student's browser, and a hand-in does not prove who wrote it.",

    homework: "Homework",
    option: (title: string, variants: boolean, tasks: number) =>
      `${title} (${some(tasks, "task")}${variants ? ", own puzzles" : ""})`,
    nothingSet:
      "No homework has been set in this browser. Open a lesson, and choose “Set as homework”. If you set it elsewhere, add its link or file here.",
    invitation: "Drop the hand-ins here, or paste their codes. A whole chat log will do.",
    chooseFiles: "Choose files",
    pasteHere: "Paste codes here",
    marking: (done: number, of: number) => `Marking: ${n(done)} of ${n(of)}…`,
    marked: (students: number, problems: number) =>
      `${some(students, "student")} marked${problems > 0 ? `, ${n(problems)} not counted` : ""}.`,
    running: (done: number, of: number) => `Running programs: ${n(done)} of ${n(of)}…`,
    stopped: (left: number) => `${some(left, "program")} not run yet.`,
    stop: "Stop",
    goOn: "Run them",
    csv: "Export CSV",
    remove: "Remove from this browser",
    removed: (title: string) => `“${title}” and its hand-ins have been removed.`,
    undo: "Undo",

    table: "Students by tasks",
    student: "Student",
    right: "Right",
    classRow: "Right in the class",
    page: (page: number) => `Page ${page}`,
    outcomes: {
      right: "right",
      wrong: "wrong",
      blank: "no answer",
      waiting: "not run yet",
      unmarked: "cannot be marked here",
    } satisfies Record<Outcome, string>,
    missed: "Tasks that the class missed",
    missedBy: (missed: number, of: number, blank: number) =>
      `${n(missed)} of ${n(of)} missed it${blank > 0 ? ` (${n(blank)} gave no answer)` : ""}`,
    findings: "Findings that programs share",
    sharedBy: (count: number, page: number) => `${n(count)} programs on page ${page}`,
    example: (student: string, reason: string) => `${student}, for example: ${reason}`,

    notCounted: "Not counted",
    pasted: "Pasted text",
    line: (line: number) => `line ${n(line)}`,
    damage: {
      "not-a-hand-in": "It is not a hand-in.",
      "not-json": "It is damaged or cut short. Ask for it again.",
      "cut-short": "The code is damaged or cut short. Ask for it again, or for the file.",
      changed: "The code is damaged: part of it is missing or changed. Ask for it again, or for the file.",
      "too-large": "It is over the limit of 1,000,000 characters.",
    },
    tooNew: (version: number) => `It is in version ${version} of the format, from a newer Stepladder.`,
    field: (name: string, page: number | undefined) =>
      `It is damaged: its “${name}”${page === undefined ? "" : ` on page ${page}`} is missing or not valid.`,
    dismiss: "Dismiss",
    failed: "It is kept, but could not be marked.",
    tryAgain: "Try again",
    copy: "It is a second copy of the same hand-in, which is counted once.",
    sent: (time: string, answers: number) => `${time}, with ${some(answers, "answer")}`,
    second: (time: string, counted: string) =>
      `This student handed in more than once. This one is from ${time}; the table has that of ${counted}.`,
    prefer: "Count this one",
    altered: (pages: readonly number[]) =>
      `Its puzzles were altered: what it has on ${pagesEn(pages)} is not what this student was given.`,
    foreign: (title: string) => `It is for another lesson, “${title}”.`,
    otherVersion: "It is for another version of this homework, with other tasks or puzzles.",
    inOtherVersion: (count: number) =>
      `Another version of this homework, with other tasks or puzzles, has ${some(count, "hand-in")}.`,
    unknown: "To mark it, add that homework's link or file.",
    markThat: "Mark that homework",

    back: "Back to the table",
    previous: "Previous student",
    next: "Next student",
  },
  {
    set: "숙제로 내기",
    variants: "학생마다 다른 퍼즐 주기",
    variantsHint: "크기와 난이도가 같은 퍼즐을 학생의 이름이나 번호에 따라 만듭니다.",
    noTasks: "이 수업에는 문제가 없어서, 제출물로는 누가 냈는지만 알 수 있습니다.",
    telling: (pages) =>
      `${pages.join(", ")}쪽에서 학생이 보는 단계나 코드로 다른 문제의 답을 알 수 있습니다. 둘 중 하나의 퍼즐을 바꾸거나 하나를 빼세요.`,
    byHand: (pages) =>
      `${pages.join(", ")}쪽에서는 학생이 알고리즘을 실행할 수 없어 손으로 세어야 합니다. 실행이 짧은 퍼즐을 쓰세요.`,
    sameAnswer: (pages) =>
      `${pages.join(", ")}쪽은 학생마다 퍼즐이 달라도 답은 모두 같은 수입니다. 그 수가 곧 난이도이기 때문입니다. 사다리 고치기나 표 채우기는 학생마다 답이 다릅니다.`,
    samePuzzle: (pages) => `${pages.join(", ")}쪽의 문제는 바로 이 퍼즐에 대한 것이어서, 모두 같은 퍼즐을 받습니다.`,
    reworded: (pages) =>
      `${pages.join(", ")}쪽의 설명은 원래 퍼즐에 대한 질문이어서, 학생에게는 기본 질문이 대신 나옵니다.`,
    held: (pages) =>
      `${pages.join(", ")}쪽의 실행 과정을 보면 문제의 답을 알 수 있어서, 학생에게는 퍼즐과 설명만 보입니다. 풀이 예시로 쓰려면 다른 퍼즐을 고르세요.`,
    noCode: (pages) => `프로그램을 작성하는 문제가 있어서, ${pages.join(", ")}쪽에서는 코드를 가립니다.`,
    sameHomework: "전에 같은 문제로 낸 숙제입니다. 예전 링크와 이 링크의 제출물은 한 채점표에 모입니다.",
    otherHomework:
      "새 숙제가 됩니다. 지난번에 낸 뒤로 문제나 그 퍼즐, 단계 또는 위의 선택이 바뀌었습니다. 예전 링크도 그대로 쓸 수 있고, 그 제출물은 채점표가 따로 있습니다.",
    oneOfSeveral:
      "이 수업은 다른 문제나 퍼즐로도 낸 적이 있습니다. 그 링크도 그대로 쓸 수 있고, 그 제출물은 채점표가 따로 있습니다.",
    link: "숙제 링크",
    copyLink: "링크 복사",
    saveFile: "파일로 저장",
    longLink: (characters) =>
      `링크가 ${n(characters)}자여서 채팅에서 잘리기 쉽습니다. 파일로 보내면 학생이 페이지에 끌어다 놓아 열 수 있습니다.`,
    local: "이 링크는 이 컴퓨터에서만 열립니다. 파일로 보내면 학생이 자기 Stepladder에 끌어다 놓아 열 수 있습니다.",
    comesBack: "학생은 파일이나 코드를 제출합니다. 이 페이지에 한꺼번에 끌어다 놓거나 붙여 넣으면 채점됩니다.",
    practice:
      "시험이 아니라 연습입니다. 풀이 프로그램이 학생의 브라우저 안에 있고, 제출물만으로는 누가 풀었는지 증명할 수 없습니다.",

    homework: "숙제",
    option: (title, variants, tasks) => `${title} (문제 ${tasks}개${variants ? ", 학생별 퍼즐" : ""})`,
    nothingSet:
      "이 브라우저에서 낸 숙제가 없습니다. 수업을 열고 “숙제로 내기”를 고르세요. 다른 곳에서 냈다면 그 숙제의 링크나 파일을 여기에 넣으세요.",
    invitation: "제출물을 여기에 끌어다 놓거나 코드를 붙여 넣으세요. 대화 내용을 통째로 넣어도 됩니다.",
    chooseFiles: "파일 고르기",
    pasteHere: "여기에 코드 붙여 넣기",
    marking: (done, of) => `채점 중: ${n(done)} / ${n(of)}…`,
    marked: (students, problems) =>
      `${n(students)}명을 채점했습니다.${problems > 0 ? ` ${n(problems)}건은 제외했습니다.` : ""}`,
    running: (done, of) => `프로그램 실행 중: ${n(done)} / ${n(of)}…`,
    stopped: (left) => `프로그램 ${n(left)}개를 아직 실행하지 않았습니다.`,
    stop: "멈추기",
    goOn: "실행하기",
    csv: "CSV로 내보내기",
    remove: "이 브라우저에서 지우기",
    removed: (title) => `숙제와 제출물을 지웠습니다: ${title}`,
    undo: "되돌리기",

    table: "학생별 채점표",
    student: "학생",
    right: "맞힌 수",
    classRow: "맞힌 학생",
    page: (page) => `${page}쪽`,
    outcomes: {
      right: "맞음",
      wrong: "틀림",
      blank: "답 없음",
      waiting: "실행 전",
      unmarked: "여기서 채점할 수 없음",
    },
    missed: "많이 틀린 문제",
    missedBy: (missed, of, blank) =>
      `${n(of)}명 중 ${n(missed)}명이 못 맞힘${blank > 0 ? ` (답 없음 ${n(blank)}명)` : ""}`,
    findings: "여러 프로그램에 공통된 문제점",
    sharedBy: (count, page) => `${page}쪽의 프로그램 ${n(count)}개`,
    example: (student, reason) => `${student} 학생의 경우: ${reason}`,

    notCounted: "제외한 제출물",
    pasted: "붙여 넣은 글",
    line: (line) => `${n(line)}번째 줄`,
    damage: {
      "not-a-hand-in": "제출물이 아닙니다.",
      "not-json": "손상되었거나 중간에 잘렸습니다. 다시 받으세요.",
      "cut-short": "코드가 손상되었거나 중간에 잘렸습니다. 다시 받거나 파일로 받으세요.",
      changed: "코드의 일부가 빠졌거나 바뀌었습니다. 다시 받거나 파일로 받으세요.",
      "too-large": "한도인 1,000,000자를 넘습니다.",
    },
    tooNew: (version) => `더 새로운 Stepladder의 형식(버전 ${version})입니다.`,
    field: (name, page) =>
      `손상되었습니다. ${page === undefined ? "" : `${page}쪽의 `}“${name}” 항목이 없거나 올바르지 않습니다.`,
    dismiss: "목록에서 지우기",
    failed: "보관했지만 채점하지 못했습니다.",
    tryAgain: "다시 시도",
    copy: "똑같은 제출물이 두 번 들어와서 한 번만 셌습니다.",
    sent: (time, answers) => `${time}에 낸 것(답 ${answers}개)`,
    second: (time, counted) => `이 학생은 여러 번 제출했습니다. 이것은 ${time}이고, 표에는 ${counted}이 있습니다.`,
    prefer: "이것으로 채점",
    altered: (pages) => `퍼즐이 바뀌었습니다. ${pages.join(", ")}쪽의 퍼즐이 이 학생이 받은 것과 다릅니다.`,
    foreign: (title) => `다른 수업(“${title}”)의 제출물입니다.`,
    otherVersion: "문제나 퍼즐이 다른, 이 숙제의 다른 버전에 대한 제출물입니다.",
    inOtherVersion: (count) => `문제나 퍼즐이 다른, 이 숙제의 다른 버전에 제출물이 ${n(count)}건 있습니다.`,
    unknown: "채점하려면 그 숙제의 링크나 파일을 넣으세요.",
    markThat: "그 숙제 채점하기",

    back: "채점표로 돌아가기",
    previous: "이전 학생",
    next: "다음 학생",
  },
);
