import type { Ask, PaperPart } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { n, some } from "../../../js/lib/words/numbers.ts";

/** The questions whose wording leans on the screen: its board, or its choices. */
type Marking = Partial<Record<Ask, (spot: string) => string>>;

export const words = catalogue(
  {
    aboutBoard:
      "A table to fill in, the answer to the puzzle on the board, and questions on the algorithm's steps. Each of those has a small puzzle of its own, so that no picture gives an answer away.",
    aboutLesson:
      "The lesson's tasks, as questions. With the same name, a student gets the same puzzles as in homework.",
    aboutSteps: "A picture and a sentence for each step of the run on the board.",
    withText: "Print the text of each task's page",
    predictions: "Questions on the algorithm's steps",
    students: "Students (optional)",
    studentsHint: "Names or roll numbers, one on each line or with commas between",
    studentsRead: (count: number) => some(count, "student"),
    byCommas: "Each comma begins another student",
    count: "Or number the sheets from 1 to",
    variants: "Different puzzles for each student",
    badStudents: (most: number, longest: number) =>
      `Give at most ${most} students, with names of at most ${longest} characters.`,
    longRange: (most: number) => `A sheet takes at most ${n(most)} steps. Choose a shorter range.`,
    keyHidden:
      "The answer is hidden on the page, so there is no key. Show the answer, or end the activity, to get one.",
    questions: "Questions",
    key: "Answer key",
    download: "Download",
    print: "Print",
    preview: "Preview",
    drafting: "Laying out the pages",
    pages: (count: number, shown: number) =>
      `${some(count, "page")} of A4.${count > shown ? ` The first ${shown} are shown.` : ""}`,

    tooLarge: (size: string, parts: number, most: number) =>
      `This puzzle (${size}) is too large to print. With numbers of 8 pt it would take ${some(parts, "page")}, and a puzzle is split over at most ${most}. Make it smaller.`,
    noQuestions: "There is nothing to ask on paper.",
    leftOut: (why: string) => `One question is left out. ${why}`,
    pageLeftOut: (page: number, why: string) => `The task on page ${page} is left out. ${why}`,
    needsScreen: "It is done by stepping, which needs a screen.",
    givesAway: "Its picture would give away another answer, and there is no other puzzle like it.",
    setApart: (page: number) =>
      `The task on page ${page} has another puzzle like its own, since its picture would give away an answer. Check that its text still holds.`,
    usualWording:
      "A caption that asks the question itself gives way to the usual wording, which fits the printed puzzle.",
    textOverVariants: "The pages' text is printed over each student's own puzzle. Check that it holds for any.",
    cropped: "The board is too large for a page, so each picture shows the part around its step.",

    worksheet: "Worksheet",
    ownProgram: "My program",
    name: "Name",
    numbered: (number: string) => `No. ${number}`,
    standsAlone: "Each question is about its own picture.",
    soFar: (sentence: string) => `The step shown: ${sentence}`,
    marking: {
      "next-slot": () => "Which slot gets the next rung?",
      combination: () => "Which slots make up the next combination?",
      feeds: (spot) => `${spot} is filled next. Which neighbours pass at least one route to it?`,
      "next-cell": () => "Which cell does the next call go to?",
      ways: (spot) => `${spot} is entered next. In how many directions can the car leave it?`,
    } satisfies Marking as Marking,
    program: "Write a program that solves this problem.",
    break: (mistake: string, most: string) =>
      `A program has this mistake: “${mistake}”. Draw a puzzle that it gets wrong, no larger than ${most}.`,
    shouldPrint: (output: string) => `What it should answer: ${output}`,
    drawToo: "Draw any that you add.",
    drawOn: "Draw on the picture.",
    answer: "Answer",
    working: "Working",
    row: "Row",
    token: "Token",
    part: (number: number, count: number, { first, last }: PaperPart) =>
      `Part ${number} of ${count}, from (${first.row}, ${first.column}) to (${last.row}, ${last.column})`,
    onePuzzle: "One such puzzle is shown. Others may be right too.",
    anyProgram: "Any program that passes Check under My program.",
  },
  {
    aboutBoard:
      "채워 넣을 표, 판에 있는 퍼즐의 정답, 알고리즘의 단계를 묻습니다. 단계 문제에는 저마다 작은 퍼즐을 따로 쓰므로, 그림에 다른 문제의 답이 드러나지 않습니다.",
    aboutLesson: "수업의 문제를 학습지로 만듭니다. 이름이 같으면 숙제에서와 같은 퍼즐을 받습니다.",
    aboutSteps: "판에 있는 실행의 단계마다 그림과 설명을 싣습니다.",
    withText: "문제가 있는 쪽의 글도 싣기",
    predictions: "알고리즘의 단계를 묻는 문제 수",
    students: "학생 (선택)",
    studentsHint: "이름이나 번호를 한 줄에 하나씩, 또는 쉼표로 나누어",
    studentsRead: (count) => `학생 ${count}명`,
    byCommas: "쉼표마다 다른 학생",
    count: "또는 인원수 (1번부터 번호를 매김)",
    variants: "학생마다 다른 퍼즐",
    badStudents: (most, longest) => `학생은 ${most}명까지, 이름은 ${longest}자까지 쓸 수 있습니다.`,
    longRange: (most) => `한 번에 ${n(most)}단계까지만 인쇄합니다. 범위를 줄이세요.`,
    keyHidden:
      "화면에서 정답을 가리고 있어 정답지는 만들지 않습니다. 정답을 보이게 하거나 활동을 끝내면 받을 수 있습니다.",
    questions: "문제지",
    key: "정답지",
    download: "내려받기",
    print: "인쇄",
    preview: "미리 보기",
    drafting: "쪽을 짜는 중",
    pages: (count, shown) => `A4 ${n(count)}쪽입니다.${count > shown ? ` 처음 ${shown}쪽만 보여 줍니다.` : ""}`,

    tooLarge: (size, parts, most) =>
      `이 퍼즐(${size})은 너무 커서 인쇄할 수 없습니다. 숫자를 8pt로 쓰면 ${n(parts)}쪽이 드는데, 퍼즐 하나는 ${most}쪽까지만 나누어 싣습니다. 크기를 줄이세요.`,
    noQuestions: "종이에 실을 문제가 없습니다.",
    leftOut: (why) => `문제 하나를 뺐습니다. ${why}`,
    pageLeftOut: (page, why) => `${page}쪽의 문제는 뺐습니다. ${why}`,
    needsScreen: "화면에서 단계를 넘겨야 풀 수 있습니다.",
    givesAway: "그림에 다른 문제의 답이 드러나는데, 바꿔 쓸 비슷한 퍼즐이 없습니다.",
    setApart: (page) =>
      `${page}쪽의 문제는 그림에 다른 답이 드러나므로 비슷한 퍼즐로 바꿨습니다. 글이 여전히 맞는지 확인하세요.`,
    usualWording: "질문이 들어 있는 설명은 빼고, 인쇄되는 퍼즐에 맞는 기본 문구로 묻습니다.",
    textOverVariants: "쪽의 글은 학생마다 다른 퍼즐과 함께 실립니다. 어느 퍼즐에나 맞는 글인지 확인하세요.",
    cropped: "판이 한 쪽에 들어가지 않아, 그림마다 그 단계의 주변만 보여 줍니다.",

    worksheet: "학습지",
    ownProgram: "내 프로그램",
    name: "이름",
    numbered: (number) => `${number}번`,
    standsAlone: "각 문제는 그 문제에 딸린 그림만 보고 푸세요.",
    soFar: (sentence) => `그림의 단계: ${sentence}`,
    marking: {
      "next-slot": () => "다음 가로선은 어느 자리에 놓일까요?",
      combination: () => "다음 조합은 어느 자리로 이루어질까요?",
      feeds: (spot) => `이제 ${spot}을 채웁니다. 어느 이웃 칸에서 경로가 하나 이상 들어올까요?`,
      "next-cell": () => "다음 호출은 어느 칸으로 갈까요?",
      ways: (spot) => `이제 ${spot}에 들어갑니다. 거기서 나갈 수 있는 방향은 몇 개일까요?`,
    },
    program: "다음 문제를 푸는 프로그램을 작성하세요.",
    break: (mistake, most) => `'${mistake}' 실수가 있는 프로그램이 틀리는 퍼즐을 그리세요(최대: ${most}).`,
    shouldPrint: (output) => `프로그램이 내야 할 답: ${output}`,
    drawToo: "추가할 것이 있으면 그림에도 그리세요.",
    drawOn: "그림 위에 그리세요.",
    answer: "답",
    working: "풀이",
    row: "행",
    token: "말",
    part: (number, count, { first, last }) =>
      `부분 ${number} / ${count}: (${first.row}, ${first.column})부터 (${last.row}, ${last.column})까지`,
    onePuzzle: "그림은 한 가지 예이고, 다른 퍼즐도 답이 될 수 있습니다.",
    anyProgram: "'내 프로그램'에서 채점을 통과하는 프로그램이면 됩니다.",
  },
);
