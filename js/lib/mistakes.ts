// What the command and the page say about each known mistake. The mistakes themselves are in Rust.
import { type Catalogue, catalogue } from "./words/catalogue.ts";

export interface MistakeText {
  title: string;
  explanation: string;
}

export const MISTAKES = {
  "skips-first-slot": catalogue(
    {
      title: "Never tries the first slot",
      explanation:
        "The search begins one slot too late, so row 1, gap 1 never gets a rung. Most ladders have another repair, which hides the fault. Going on from the next slot is right after a rung is placed, but the first call must start at the first slot.",
    },
    {
      title: "첫 번째 자리를 건너뜀",
      explanation:
        "탐색을 한 칸 늦게 시작해서 맨 위 왼쪽 자리에는 가로선을 놓아 보지 않습니다. 대부분의 사다리는 다른 자리로도 고칠 수 있어 반례를 찾기 어렵습니다. 가로선을 놓은 뒤에는 다음 자리부터 보는 것이 맞지만, 첫 호출은 첫 자리부터 시작해야 합니다.",
    },
  ),
  "forgets-to-remove": catalogue(
    {
      title: "Forgets to remove a rung",
      explanation:
        "A rung that led nowhere stays on the ladder, so every later try runs on a different ladder. Backtracking must undo each choice before it makes the next.",
    },
    {
      title: "놓은 가로선을 지우지 않음",
      explanation:
        "실패한 가로선이 사다리에 그대로 남아서, 그 뒤의 시도는 모두 엉뚱한 사다리에서 이루어집니다. 백트래킹에서는 재귀 호출이 끝나면 놓았던 가로선을 반드시 되돌려야 합니다.",
    },
  ),
  "carries-start-gap": catalogue(
    {
      title: "Carries the starting gap into later rows",
      explanation:
        "The search starts at the last rung's gap in every row, not only in that rung's row, so a rung below and to the left is never tried. Start each later row at gap 1. A search that goes gap by gap can carry its starting row in the same way.",
    },
    {
      title: "다음 행에서도 시작 열을 그대로 씀",
      explanation:
        "탐색이 모든 행에서 직전 가로선의 열부터 시작해서, 그보다 왼쪽 아래에 있는 자리는 보지 못합니다. 행이 바뀌면 첫 열부터 다시 봐야 합니다. 열 순서로 탐색하면서 시작 행을 그대로 쓰는 것도 같은 실수입니다.",
    },
  ),
  "takes-first-repair": catalogue(
    {
      title: "Takes the first repair for the fewest",
      explanation:
        "A depth-first search may meet a repair of three rungs before one of a single rung. Try each number of rungs in turn, or search on and keep the minimum.",
    },
    {
      title: "처음 찾은 답을 최솟값으로 여김",
      explanation:
        "깊이 우선 탐색은 가로선 1개짜리 답보다 3개짜리 답을 먼저 만날 수 있습니다. 개수를 0개부터 하나씩 늘려 가며 탐색하거나, 끝까지 탐색하면서 최솟값을 갱신해야 합니다.",
    },
  ),
  "lets-rungs-touch": catalogue(
    {
      title: "Lets rungs touch",
      explanation:
        "Only the slot itself is tested, so two rungs in a row may share a line. A walk that takes a row's rungs from left to right then accepts repairs that the rules forbid. Test both neighbouring slots too.",
    },
    {
      title: "가로선이 연속해도 놓음",
      explanation:
        "놓을 자리만 확인해서 한 행의 두 가로선이 같은 세로선에서 맞닿게 됩니다. 가로선을 왼쪽부터 차례로 따라가면 규칙에 어긋난 사다리도 정답으로 통과합니다. 양옆 자리도 비어 있는지 확인해야 합니다.",
    },
  ),
  "marks-both-ends": catalogue(
    {
      title: "Marks both ends of a rung alike",
      explanation:
        "With the same mark on both of its lines, rungs in gaps 1 and 3 look as if there were one in gap 2 as well, and a token crosses it. Mark the gap, or give the left and right ends different marks.",
    },
    {
      title: "가로선의 양 끝을 똑같이 표시함",
      explanation:
        "양쪽 세로선에 같은 표시를 하면, 1-2번과 3-4번 세로선 사이에 가로선이 있을 때 2-3번 사이에도 있는 것처럼 보입니다. 세로선 사이의 칸에 표시하거나, 왼쪽 끝과 오른쪽 끝을 다른 값으로 구분해야 합니다.",
    },
  ),
  "prunes-odd-gaps": catalogue(
    {
      title: "Prunes on gaps with an odd number of rungs",
      explanation:
        "The rule that every gap needs an even number of rungs is false. Six rungs that alternate between two neighbouring gaps send every token home, with three in each. Pruning by that rule cuts off real repairs.",
    },
    {
      title: "가로선이 홀수 개인 구간 수로 가지치기함",
      explanation:
        "‘세로선 사이마다 가로선이 짝수 개여야 한다’는 규칙은 틀렸습니다. 이웃한 두 구간에 가로선 6개를 번갈아 놓으면 각각 3개씩인데도 모두 제자리로 돌아옵니다. 이 규칙으로 가지치기하면 정답까지 잘려 나갑니다.",
    },
  ),
  "rejects-odd-gaps": catalogue(
    {
      title: "Gives up on more than three odd gaps",
      explanation:
        "It answers -1 at once if more than three gaps hold an odd number of rungs. But an odd gap need not get another rung: where rungs alternate between neighbouring gaps, tokens can get home with three in each.",
    },
    {
      title: "홀수 구간이 3개를 넘으면 바로 포기함",
      explanation:
        "가로선이 홀수 개인 구간이 3개를 넘으면 탐색하지 않고 -1을 출력합니다. 하지만 홀수 구간마다 가로선을 더해야 하는 것은 아닙니다. 이웃한 두 구간에 가로선이 번갈아 놓이면 3개씩이어도 제자리로 돌아올 수 있습니다.",
    },
  ),
  "restarts-each-level": catalogue(
    {
      title: "Restarts every level from the first slot",
      explanation:
        "Each call looks at all the slots again, so the same rungs are tried in every order: a pair twice, and three rungs six times. The answers are right, but a search that is already near the time limit takes about six times as long. Pass the next slot to the call, and go on from there.",
    },
    {
      title: "매번 첫 자리부터 다시 탐색함",
      explanation:
        "호출할 때마다 모든 자리를 처음부터 다시 봐서, 같은 가로선들을 순서만 바꿔 또 놓아 봅니다. 가로선이 두 개면 두 번, 세 개면 여섯 번입니다. 답은 맞지만 시간이 여섯 배쯤 걸려 시간 초과가 나기 쉽습니다. 다음 자리를 인자로 넘겨서 그 자리부터 이어 봐야 합니다.",
    },
  ),
  "counts-start-twice": catalogue(
    {
      title: "Counts the start once for each direction",
      explanation:
        "The start gets one route down and one route right. That works while the car has somewhere to go, but on a 1 × 1 map the start is the goal, and its one route is counted twice.",
    },
    {
      title: "출발점을 방향마다 한 번씩 세는 실수",
      explanation:
        "출발점에 아래쪽 경로 하나와 오른쪽 경로 하나를 둡니다. 움직일 칸이 있을 때는 맞지만, 1 × 1 지도에서는 출발점이 곧 도착점이라 하나뿐인 경로를 두 번 세게 됩니다.",
    },
  ),
  "fills-past-wall": catalogue(
    {
      title: "Fills the first row past a wall",
      explanation:
        "Every open cell of the first row gets one route. But that row can be entered only from the left, so no route reaches a cell beyond a wall. The same holds for the first column.",
    },
    {
      title: "첫 행을 벽 너머까지 채움",
      explanation:
        "첫 행에서 막히지 않은 칸을 모두 1로 초기화합니다. 하지만 첫 행은 왼쪽에서만 들어올 수 있으므로 벽 뒤의 칸은 0이어야 합니다. 첫 열도 마찬가지입니다.",
    },
  ),
  "subtracts-diagonal": catalogue(
    {
      title: "Subtracts the diagonal cell at a no-turn cell",
      explanation:
        "To leave out the routes that would turn, it subtracts the diagonal cell's total. That takes too many if the diagonal cell forbids turns as well, since not all its routes came this way. Keep a count for each direction.",
    },
    {
      title: "회전 금지 칸에서 대각선 칸의 값을 뺌",
      explanation:
        "회전하는 경로를 제외하려고 대각선 칸의 경로 수를 뺍니다. 대각선 칸도 회전 금지라면 그 경로가 모두 이쪽으로 온 것이 아니어서 너무 많이 빼게 됩니다. 경로 수를 방향별로 따로 저장해야 합니다.",
    },
  ),
  "no-final-modulus": catalogue(
    {
      title: "Leaves out the last modulus",
      explanation:
        "Each of the goal's two counts is below 20170805, but their sum need not be. Take the remainder once more. No small map shows this, since none has enough routes.",
    },
    {
      title: "마지막 나머지 연산을 빠뜨림",
      explanation:
        "도착점의 두 값이 각각 20170805보다 작아도 그 합은 더 클 수 있습니다. 더한 뒤에 나머지를 한 번 더 구해야 합니다. 작은 지도는 경로가 적어서 반례가 되지 못합니다.",
    },
  ),
  "adds-both-leaving-counts": catalogue(
    {
      title: "Adds both counts of the leaving table",
      explanation:
        "In the table of leaving routes, a free cell's two counts are the same routes, so their sum is twice the answer. Take one of them. Adding is right only in the table of arriving routes.",
    },
    {
      title: "나가는 경로 표에서 두 값을 더함",
      explanation:
        "나가는 경로를 세는 표에서 빈 칸의 두 값은 같은 경로들이므로, 더하면 답의 두 배가 됩니다. 둘 중 하나만 써야 합니다. 두 값을 더하는 것은 들어오는 경로를 세는 표에서만 맞습니다.",
    },
  ),
  "memo-without-direction": catalogue(
    {
      title: "Memoises without the direction",
      explanation:
        "A no-turn cell has a different count for each direction, but the memo keeps one for each cell. Whichever is worked out first is then used for both. The key must hold every argument on which the result depends.",
    },
    {
      title: "방향을 빼고 메모이제이션함",
      explanation:
        "회전 금지 칸은 방향에 따라 경로 수가 다른데, 칸마다 값을 하나만 저장해서 먼저 구한 값이 두 방향에 모두 쓰입니다. 결과에 영향을 주는 인자는 모두 메모의 키에 넣어야 합니다.",
    },
  ),
  "memo-never-read": catalogue(
    {
      title: "Never reads the memo",
      explanation:
        "Results are stored but never looked up, which is the same as having no memo. The answers are right, but the work grows with the number of routes, not of cells. Look in the memo before working a value out.",
    },
    {
      title: "메모를 저장만 하고 읽지 않음",
      explanation:
        "결과를 저장하고도 꺼내 쓰지 않으면 메모이제이션을 하지 않은 것과 같습니다. 답은 맞지만 계산량이 칸 수가 아닌 경로 수만큼 늘어나 시간 초과가 납니다. 계산하기 전에 메모부터 확인해야 합니다.",
    },
  ),
} satisfies Record<string, Catalogue<MistakeText>>;

/** What a judging session's hints name: a mistake of the gallery, or a kind of slowness that several mistakes share. */
export const HINTS = {
  ...MISTAKES,
  "repeated-work": catalogue(
    {
      title: "Works out the same cells again and again",
      explanation:
        "It is quick where routes are few and too slow where they are many, like a search that follows every route. Work out each cell once for each direction, in a table or in a memo that is looked up first.",
    },
    {
      title: "같은 칸을 되풀이해 계산함",
      explanation:
        "경로가 적은 지도에서는 빠르고 많은 지도에서는 시간 초과가 납니다. 모든 경로를 하나씩 따라가는 탐색과 같은 양상입니다. DP 표나 메모이제이션으로 칸과 방향마다 한 번씩만 계산해야 합니다.",
    },
  ),
} satisfies Record<string, Catalogue<MistakeText>>;

export type HintId = keyof typeof HINTS;
