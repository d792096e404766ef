import type { LadderAlgorithm } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { some } from "../../../js/lib/words/numbers.ts";
import type { Rules } from "../../ui/practice.ts";

export const rules = catalogue<Rules<LadderAlgorithm>>(
  {
    puzzle:
      "A token goes down from the top of each line, and crosses every rung that it meets. It is home if it ends on the line where it began. Two rungs in one row may not touch. Gap 1 lies between lines 1 and 2, and a slot is one gap in one row: (row, gap).",
    algorithms: {
      backtracking:
        "Backtracking tries to add 0 rungs, then 1, then 2, and so on. It goes through the slots row by row, from left to right, and skips any that is taken or would touch a rung. It looks for each rung from the place of the one before. With that many added, it checks whether every token gets home. If not, it takes the last rung back and goes on from the next slot.",
      combinations:
        "Combinations lists the slots that can take a rung at the start, row by row, from left to right. It takes every combination of 0 slots, then of 1, then of 2, and so on, in dictionary order. It rejects one whose rungs touch, and for each other one checks whether every token gets home.",
      cycles:
        "Go from a token to the line on which it ends, then on from the token with that number, until you are back: that is a cycle. A new rung swaps the two tokens (or wires) that pass it. This splits their cycle if they share one, and otherwise joins their two. A repaired ladder has a cycle for each token.",
    },
    pruning: {
      misplaced:
        "It prunes: whenever rungs are left to place, it first counts the tokens that miss. If they are more than twice those rungs, it tries no slot, and goes back.",
      cycles:
        "It prunes: whenever rungs are left to place, it first counts the cycles. Go from a token to the line on which it ends, then on from the token with that number, until you are back: that is a cycle. If the lines less the cycles are more than those rungs, it tries no slot, and goes back.",
    },
    budget: (rungs) => `The search stops at the first check that passes, and adds at most ${some(rungs, "rung")}.`,
  },
  {
    puzzle:
      "말은 각 세로선의 맨 위에서 내려가며, 가로선을 만나면 반드시 건넙니다. 출발한 세로선에 도착하면 제자리입니다. 같은 행의 두 가로선은 맞닿을 수 없습니다. 1열은 1번과 2번 세로선 사이이고, 자리는 행과 열로 나타냅니다.",
    algorithms: {
      backtracking:
        "백트래킹은 가로선을 0개, 1개, 2개 순서로 늘려 가며 추가해 봅니다. 자리는 위 행부터, 왼쪽에서 오른쪽으로 살피며, 가로선이 이미 있거나 맞닿는 자리는 건너뜁니다. 다음 가로선은 바로 앞에 놓은 자리부터 찾습니다. 그 개수만큼 놓으면 모든 말이 제자리에 도착하는지 검사하고, 실패하면 마지막 가로선을 되돌리고 그다음 자리로 넘어갑니다.",
      combinations:
        "처음에 가로선을 놓을 수 있는 자리를 위 행부터, 왼쪽에서 오른쪽으로 나열합니다. 그중 0개, 1개, 2개를 고르는 모든 조합을 차례로 사전 순서에 따라 살핍니다. 가로선끼리 맞닿는 조합은 버리고, 나머지는 모든 말이 제자리에 도착하는지 검사합니다.",
      cycles:
        "한 말에서 그 말이 도착하는 세로선으로, 다시 그 번호의 말로 이어 가다가 처음으로 돌아오면 사이클 하나입니다. 새 가로선은 그곳을 지나는 두 말을 맞바꿉니다. 두 말이 같은 사이클에 있으면 사이클이 둘로 나뉘고, 아니면 두 사이클이 합쳐집니다. 다 고친 사다리에서는 말마다 사이클이 하나씩입니다.",
    },
    pruning: {
      misplaced:
        "가지치기를 합니다. 놓을 가로선이 남아 있으면 먼저 빗나가는 말을 셉니다. 그 수가 남은 가로선의 두 배보다 많으면 어느 자리도 살피지 않고 돌아갑니다.",
      cycles:
        "가지치기를 합니다. 놓을 가로선이 남아 있으면 먼저 사이클을 셉니다. 한 말에서 그 말이 도착하는 세로선으로, 다시 그 번호의 말로 이어 가다가 처음으로 돌아오면 사이클 하나입니다. 세로선 수에서 사이클 수를 뺀 값이 남은 가로선보다 크면 어느 자리도 살피지 않고 돌아갑니다.",
    },
    budget: (rungs) => `탐색은 검사를 처음 통과하면 멈추고, 가로선은 ${rungs}개까지만 추가합니다.`,
  },
);
