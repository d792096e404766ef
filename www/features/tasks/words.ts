// What a task asks, and the panel's controls.
import type { Kind, Options, Tabulated } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { n, some } from "../../../js/lib/words/numbers.ts";
import type { Quantity, Task } from "../../model/task.ts";

type Questions = Record<Kind, (options: Options) => string>;
type Goals = Record<Kind, (answer: number, options: Options) => string>;
type Counts = Record<Exclude<Quantity, "answer">, (algorithm: string) => string>;

const inAll = (what: string) => (algorithm: string) => `Work through “${algorithm}” to its end. How many ${what}?`;
const koreanInAll = (what: string) => (algorithm: string) => `'${algorithm}' 알고리즘을 끝까지 따라가 보세요. ${what}`;

export const words = catalogue(
  {
    names: {
      predict: "Predict",
      answer: "Answer",
      table: "Table",
      repair: "Repair",
      routes: "Routes",
      break: "Counterexample",
      program: "Program",
      draw: "Draw",
      "add-rung": "Add a rung",
      reach: "Step",
    } satisfies Record<Task["kind"], string>,
    answerTo: {
      ladder: ({ budget }) =>
        `What is the fewest rungs that must be added to send every token home? Answer -1 if ${
          budget === "unlimited" ? "it cannot be done" : `it takes more than ${budget}, or cannot be done`
        }.`,
      city: () => "How many routes lead from the start to the goal, modulo 20170805?",
    } satisfies Questions as Questions,
    countOf: {
      bound: () => "Going by the cycles, at least how many rungs does a repair need?",
      steps: inAll("steps does it take"),
      placements: inAll("times does it place a rung"),
      combinations: inAll("combinations does it choose"),
      checks: inAll("checks does it make"),
      calls: inAll("calls does it make"),
      hits: inAll("calls does the memo answer"),
      routes: inAll("routes does it find"),
      filled: inAll("cells does it fill"),
    } satisfies Counts as Counts,
    oneCount: (spot: string, arrow: string) => `${spot} is filled next. What is its ${arrow} count?`,
    tableOf: {
      lines: "Fill in the table: on which line is each token once it has passed each row?",
      arriving:
        "Fill in the table: how many routes arrive at each cell moving down (↓), and how many moving right (→)?",
      leaving: "Fill in the table: how many routes may leave each cell downward (↓), and how many rightward (→)?",
    } satisfies Record<Tabulated, string>,
    repair: "Send every token home, by adding as few rungs as you can.",
    routes: (target: number) =>
      `Block cells until exactly ${some(target, "route")} ${target === 1 ? "is" : "are"} left.`,
    break: (mistake: string, most: string) =>
      `A program has this mistake: “${mistake}”. Draw a puzzle that it gets wrong. You may change the size, up to ${most}.`,
    program: (problem: string) => `Write a program that solves any puzzle like this one. ${problem}`,
    draw: {
      ladder: (answer, { budget }) => {
        if (answer === 0) return "Add rungs until every token gets home.";
        if (answer > 0) return `Add rungs until it takes exactly ${n(answer)} more to send every token home.`;
        return `Add rungs until the tokens cannot all be sent home by adding ${
          budget === "unlimited" ? "more" : `up to ${budget} more`
        }.`;
      },
      city: (answer) =>
        `Make free cells blocked or no-turn, until exactly ${some(answer, "route")} ${answer === 1 ? "is" : "are"} left.`,
    } satisfies Goals as Goals,
    addRung: (slot: string) => `Add this rung, and no other: ${slot}.`,
    reachWalk: "Step on to the next check, then choose “Into check” under Skip, to walk a token down row by row.",
    reach: (tag: string) => `Step on to the next “${tag}” in the code.`,

    task: "Task",
    entry: (token: number, row: number) => `Token ${token} after row ${row}`,
    corner: "Row",
    token: (token: number) => `Token ${token}`,
    tableKeys: "Enter goes on to the next field, and the arrow keys move about the table.",
    leavingNote: "Count them even where a blocked cell or the edge lies beyond.",
    aboutAlgorithm: "How the algorithm works",
    aboutMistake: "About this mistake",
    statement: "Rules, input and output",
    input: (text: string) => `Input: ${text}`,
    output: (text: string) => `Output: ${text}`,
    check: "Check",
    again: "Start again",
    chooseOnBoard: "Choose on the board.",
    takeBack: "Choose a place on the board, and again to take it back.",
    drawOnBoard: "Your drawing on the board is your answer.",
    chosen: "Chosen:",
    model: "A right answer:",
    noAnswer: "No answer",
    lines: (language: string, lines: number) => `${language}, ${some(lines, "line")}`,
    step: (step: bigint) => `Step ${n(step)}`,
    language: "Language",
    source: "Your program",
    sourceKeys: "Tab indents. To leave the editor, press Escape and then Tab.",
    openFile: "Open a file",
    tooLong: (most: number) => `A program here may have at most ${n(most)} characters.`,
    noJava: "This page cannot run Java. Write the program in Python, C++ or C.",
    checking: "Checking…",
    cancel: "Cancel",
    passed: (passed: number, of: number) => `${n(passed)} of ${some(of, "puzzle")} right.`,
  },
  {
    names: {
      predict: "예측",
      answer: "답 구하기",
      table: "표 채우기",
      repair: "사다리 고치기",
      routes: "경로 수 맞추기",
      break: "반례",
      program: "프로그램",
      draw: "그리기",
      "add-rung": "가로선 놓기",
      reach: "단계 찾기",
    },
    answerTo: {
      ladder: ({ budget }) =>
        `모든 말을 제자리로 보내려면 가로선을 적어도 몇 개 추가해야 할까요? ${
          budget === "unlimited" ? "" : `${budget}개를 넘거나 `
        }불가능하면 -1입니다.`,
      city: () => "출발 칸에서 도착 칸까지 가는 경로는 몇 개일까요? 20170805로 나눈 나머지로 답하세요.",
    },
    countOf: {
      bound: () => "사이클로 따져 보면 가로선이 적어도 몇 개 필요할까요?",
      steps: koreanInAll("모두 몇 단계일까요?"),
      placements: koreanInAll("가로선을 모두 몇 번 놓을까요?"),
      combinations: koreanInAll("조합을 모두 몇 개 고를까요?"),
      checks: koreanInAll("검사를 모두 몇 번 할까요?"),
      calls: koreanInAll("호출을 모두 몇 번 할까요?"),
      hits: koreanInAll("메모에서 값을 모두 몇 번 꺼낼까요?"),
      routes: koreanInAll("경로를 모두 몇 개 찾을까요?"),
      filled: koreanInAll("칸을 모두 몇 개 채울까요?"),
    },
    oneCount: (spot, arrow) => `이제 ${spot}을 채웁니다. ${arrow} 방향의 수는 얼마일까요?`,
    tableOf: {
      lines: "표를 채우세요. 각 행을 지난 뒤 말은 몇 번 세로선에 있을까요?",
      arriving: "표를 채우세요. 각 칸에 아래로(↓) 들어오는 경로와 오른쪽으로(→) 들어오는 경로는 몇 개일까요?",
      leaving: "표를 채우세요. 각 칸에서 아래로(↓) 나갈 수 있는 경로와 오른쪽으로(→) 나갈 수 있는 경로는 몇 개일까요?",
    },
    repair: "가로선을 가장 적게 추가해 모든 말을 제자리로 보내세요.",
    routes: (target) => `칸을 막아 경로를 정확히 ${n(target)}개만 남기세요.`,
    break: (mistake, most) =>
      `'${mistake}' 실수가 있는 프로그램이 틀리는 퍼즐을 그리세요. 크기는 바꿔도 됩니다(최대: ${most}).`,
    program: (problem) => `이런 퍼즐을 모두 푸는 프로그램을 작성하세요. ${problem}`,
    draw: {
      ladder: (answer, { budget }) => {
        if (answer === 0) return "가로선을 더 놓아 모든 말이 제자리에 도착하게 하세요.";
        if (answer > 0)
          return `가로선을 더 놓아, 모든 말을 제자리로 보내는 데 정확히 ${n(answer)}개가 더 필요하게 하세요.`;
        return `가로선을 더 놓아, 그 뒤에 ${
          budget === "unlimited" ? "몇 개를" : `${budget}개까지`
        } 추가해도 모든 말을 제자리로 보낼 수는 없게 하세요.`;
      },
      city: (answer) => `빈 길을 통행 금지나 회전 금지 칸으로 바꿔 경로를 정확히 ${n(answer)}개만 남기세요.`,
    },
    addRung: (slot) => `${slot}에만 가로선을 놓으세요.`,
    reachWalk: "다음 검사까지 간 뒤 '건너뛰기'의 '검사 안으로'를 골라, 말을 한 행씩 내려 보내세요.",
    reach: (tag) => `코드의 다음 '${tag}' 줄까지 단계를 넘기세요.`,

    task: "문제",
    entry: (token, row) => `${row}행을 지난 ${token}번 말`,
    corner: "행",
    token: (token) => `${token}번 말`,
    tableKeys: "Enter를 누르면 다음 칸으로 가고, 방향키로 표 안을 움직입니다.",
    leavingNote: "나가는 쪽이 막혔거나 지도 밖이어도 똑같이 셉니다.",
    aboutAlgorithm: "알고리즘의 동작",
    aboutMistake: "이 실수에 대한 설명",
    statement: "규칙과 입출력",
    input: (text) => `입력: ${text}`,
    output: (text) => `출력: ${text}`,
    check: "채점",
    again: "처음부터 다시",
    chooseOnBoard: "판에서 고르세요.",
    takeBack: "판에서 자리를 고르세요. 다시 고르면 취소됩니다.",
    drawOnBoard: "판에 그린 퍼즐이 답이 됩니다.",
    chosen: "고른 곳:",
    model: "맞는 답의 예:",
    noAnswer: "답 없음",
    lines: (language, lines) => `${language}, ${n(lines)}줄`,
    step: (step) => `${n(step)}단계`,
    language: "언어",
    source: "내 프로그램",
    sourceKeys: "Tab은 들여쓰기입니다. 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.",
    openFile: "파일 열기",
    tooLong: (most) => `프로그램은 ${n(most)}자까지 쓸 수 있습니다.`,
    noJava: "이 페이지에서는 Java를 실행할 수 없습니다. Python, C++, C로 작성하세요.",
    checking: "채점 중…",
    cancel: "취소",
    passed: (passed, of) => `퍼즐 ${n(of)}개 중 ${n(passed)}개를 맞혔습니다.`,
  },
);
