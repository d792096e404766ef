import type { Lesson } from "../../ui/lesson.ts";
import { ladderText } from "./examples.ts";

const backtracking = { algorithm: "backtracking" } as const;
const cycles = { algorithm: "cycles" } as const;
const tiny = ladderText(3, 4, "1 1, 3 2, 4 2");
const small = ladderText(4, 5, "1 1, 3 2, 4 1, 4 3");
const twoCycles = ladderText(5, 5, "1 1, 2 2, 2 4");

export const ladderLessons: Lesson[] = [
  {
    id: "ladder-rules",
    title: { en: "The rules", ko: "규칙" },
    pages: [
      {
        puzzle: tiny,
        options: backtracking,
        say: {
          en: () =>
            "A token starts at the top of each line and goes down, crossing every rung that it meets. Follow a colour to the bottom: a tick means that the token is back on its own line, and a cross that it is not.",
          ko: () =>
            "각 세로선 맨 위에서 말이 출발해 내려가며, 가로선을 만나면 반드시 건넙니다. 색을 따라 끝까지 가 보세요. 출발한 세로선에 도착하면 체크, 아니면 가위표가 붙습니다.",
        },
      },
      {
        puzzle: small,
        options: backtracking,
        place: "end",
        say: {
          en: ({ answer }) =>
            `The job is to add the fewest rungs that send every token home. This ladder needs ${answer}, drawn with a plus. Two rungs in one row may not share a line. If it takes more than 3, or cannot be done, the answer is -1.`,
          ko: ({ answer }) =>
            `가로선을 가장 적게 추가해 모든 말을 제자리로 보내는 것이 목표입니다. 이 사다리에는 + 표시가 붙은 ${answer}개가 필요합니다. 같은 행의 가로선끼리는 맞닿을 수 없고, 3개를 넘거나 불가능하면 정답은 -1입니다.`,
        },
      },
      {
        puzzle: tiny,
        options: backtracking,
        say: {
          en: () =>
            "Your turn. Click between two lines to add a rung, so that every token gets home and the answer drops to 0.",
          ko: () => "직접 해 보세요. 세로선 사이를 눌러 가로선을 놓고, 모든 말을 제자리로 보내 정답을 0으로 만드세요.",
        },
      },
    ],
    task: { kind: "draw", answer: 0 },
  },
  {
    id: "ladder-storing",
    title: { en: "Storing a ladder", ko: "사다리를 배열에 담기" },
    pages: [
      {
        puzzle: tiny,
        options: backtracking,
        tab: "data",
        language: "cpp",
        say: {
          en: () =>
            "A program stores gaps, not lines: rung[row][gap] is 1 where a rung joins line gap to the next. A token on line b looks at rung[row][b] to go right and at rung[row][b − 1] to go left. The empty gap at each edge spares a bounds check.",
          ko: () =>
            "프로그램은 세로선이 아니라 그 사이를 저장합니다. rung[행][b]가 1이면 b번과 b+1번 세로선이 이어져 있습니다. b번 세로선의 말은 rung[행][b]를 보고 오른쪽으로, rung[행][b − 1]을 보고 왼쪽으로 갑니다. 양 끝의 빈 칸 덕분에 범위 검사가 필요 없습니다.",
        },
      },
      {
        puzzle: tiny,
        options: backtracking,
        tab: "data",
        language: "python",
        say: {
          en: () =>
            "The Python program's widened array, board, looks like the picture: lines take the even columns and rungs the odd ones, counted from 0. Point at an entry to see its slot on the ladder.",
          ko: () =>
            "파이썬 프로그램의 넓힌 배열 board는 그림과 모양이 같습니다. 0부터 세어 짝수 열은 세로선, 홀수 열은 가로선입니다. 배열의 칸을 가리키면 사다리의 어느 자리인지 보입니다.",
        },
      },
      {
        puzzle: small,
        options: backtracking,
        tab: "data",
        language: "cpp",
        say: {
          en: () => "Your turn. Add the rung that sets rung[5][2] to 1, and see that entry change.",
          ko: () => "직접 해 보세요. rung[5][2]가 1이 되도록 가로선을 놓고, 그 칸이 바뀌는 것을 보세요.",
        },
      },
    ],
    task: { kind: "add-rung", slot: { row: 5, column: 2 } },
  },
  {
    id: "ladder-backtracking",
    title: { en: "Place, check, undo", ko: "놓고, 검사하고, 되돌리기" },
    pages: [
      {
        puzzle: small,
        options: backtracking,
        place: [{ line: "place" }],
        tab: "code",
        say: {
          en: () =>
            "Backtracking goes through the slots in reading order. It skips one that is taken or touches a rung, and places a rung in the first that is free. An orange rung with hollow ends is only being tried.",
          ko: () =>
            "백트래킹은 자리를 왼쪽 위부터 차례로 봅니다. 이미 가로선이 있거나 맞닿는 자리는 건너뛰고, 빈 자리에 가로선을 놓습니다. 양 끝이 빈 주황색 선은 아직 시도 중인 가로선입니다.",
        },
      },
      {
        puzzle: small,
        options: backtracking,
        place: [{ line: "remove" }],
        tab: "code",
        say: {
          en: () =>
            "When the check fails, the rung is taken away before the next slot is tried. One array serves the whole search, so every choice must be undone exactly.",
          ko: () =>
            "검사에 실패하면 다음 자리로 가기 전에 가로선을 지웁니다. 탐색 전체가 배열 하나를 같이 쓰므로, 한 일을 정확히 되돌려야 합니다.",
        },
      },
      {
        puzzle: small,
        options: backtracking,
        place: [{ line: "remove" }],
        tab: "code",
        say: {
          en: () =>
            "Your turn. Step on to the next check, then choose “Into check” under Skip to walk a token down row by row.",
          ko: () =>
            "직접 해 보세요. 다음 검사까지 간 뒤 '건너뛰기'의 '검사 안으로'를 골라, 말이 한 행씩 내려가는 모습을 보세요.",
        },
      },
    ],
    task: { kind: "reach", tag: "walk" },
  },
  {
    id: "ladder-deepening",
    title: { en: "Deepening and early exit", ko: "깊이 늘리기와 조기 종료" },
    pages: [
      {
        puzzle: ladderText(5, 5, "1 3, 2 4"),
        options: backtracking,
        place: [{ line: "deepen" }, { line: "deepen" }],
        tab: "calls",
        say: {
          en: () =>
            "The search tries no rungs, then every single rung, then every pair. So the first repair that it finds is a smallest one, and it can stop there. Each round is far larger than the last: compare their sizes in the tree.",
          ko: () =>
            "가로선을 0개, 1개, 2개 순서로 늘려 가며 모두 해 봅니다. 그래서 처음 찾은 답이 곧 최솟값이고, 거기서 멈출 수 있습니다. 깊이가 늘 때마다 탐색이 얼마나 커지는지 트리에서 비교해 보세요.",
        },
      },
      {
        puzzle: small,
        options: backtracking,
        place: [{ line: "check" }],
        activity: "compare",
        comparison: 0,
        say: {
          en: () =>
            "Nearly every check fails, and usually on the first token. Stopping at the first miss takes the same steps but walks far fewer tokens. The chart shows what that is worth at the contest's size.",
          ko: () =>
            "검사는 거의 다 실패하고, 대개 첫 번째 말에서 실패합니다. 빗나간 말이 나오자마자 멈추면 단계는 같아도 내려보내는 말이 훨씬 적습니다. 최대 크기에서 얼마나 차이 나는지 그래프에서 보세요.",
        },
      },
      {
        puzzle: small,
        options: backtracking,
        tab: "calls",
        say: {
          en: () =>
            "Your turn. How many checks does this whole run make? The running totals are above the step buttons.",
          ko: () => "직접 해 보세요. 이 실행은 검사를 모두 몇 번 할까요? 누적 횟수는 단계 버튼 위에 나옵니다.",
        },
      },
    ],
    task: { kind: "number", place: "end", read: (step) => step.totals.checks },
  },
  {
    id: "ladder-cycles",
    title: { en: "Cycles, and a false rule", ko: "사이클, 그리고 틀린 규칙" },
    pages: [
      {
        puzzle: twoCycles,
        options: cycles,
        place: [{ line: "cycle" }],
        tab: "code",
        say: {
          en: () =>
            "Draw an arrow from each token to the line on which it ends. The arrows always close into cycles, and a token that is home is a cycle of one.",
          ko: () =>
            "각 말에서 도착하는 세로선으로 화살표를 그으면 언제나 사이클이 됩니다. 제자리에 온 말은 혼자서 한 사이클입니다.",
        },
      },
      {
        puzzle: twoCycles,
        options: cycles,
        place: [{ line: "bound" }],
        tab: "code",
        say: {
          en: ({ answer }) =>
            `A new rung swaps two tokens, which splits one cycle or joins two. So a repair needs at least lines − cycles rungs: here ${answer}. This settles most -1 answers with no search at all.`,
          ko: ({ answer }) =>
            `가로선 하나는 두 말을 맞바꿔 사이클 하나를 쪼개거나 둘을 합칩니다. 그래서 적어도 (세로선 수 − 사이클 수)개, 여기서는 ${answer}개가 필요합니다. 정답이 -1인 경우는 대부분 탐색 없이 이것으로 알 수 있습니다.`,
        },
      },
      {
        puzzle: ladderText(3, 6, "1 1, 2 2, 3 1, 4 2, 5 1, 6 2"),
        options: cycles,
        place: "end",
        tab: "code",
        say: {
          en: ({ answer }) =>
            `A popular shortcut says that every gap needs an even number of rungs. It is false: each gap of this braid has an odd number, and the answer is ${answer}. Pruning by that rule cuts off real repairs: “Mistakes” has such a program, with its counterexample.`,
          ko: ({ answer }) =>
            `"모든 열의 가로선이 짝수 개여야 한다"는 가지치기가 널리 쓰이지만 틀린 규칙입니다. 이 사다리는 두 열 모두 홀수 개인데 정답이 ${answer}입니다. 이 규칙으로 가지치기하면 정답까지 잘려 나갑니다. 그런 프로그램과 반례는 '흔한 실수'에 있습니다.`,
        },
      },
      {
        puzzle: ladderText(7, 6, "1 1, 1 4, 2 2, 2 5, 3 6"),
        options: cycles,
        tab: "code",
        say: {
          en: () => "Your turn. Find this ladder's cycles. At least how many rungs does a repair need?",
          ko: () => "직접 해 보세요. 이 사다리의 사이클을 찾아보세요. 가로선이 적어도 몇 개 필요할까요?",
        },
      },
    ],
    task: { kind: "number", place: [{ line: "bound" }], read: (step) => step.kind === "bound" && step.bound },
  },
];
