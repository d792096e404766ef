import type { LadderAlgorithm, Options } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import type { Pseudocode } from "../../ui/puzzle.ts";

const upTo = ({ budget }: Options): string => (budget === "unlimited" ? "0, 1, 2, …" : `0 … ${budget}`);

const cut = (options: Options, misplaced: string, cycles: string): string =>
  ({ none: "", misplaced, cycles })[options.prune ?? "none"];

export const pseudocode = catalogue<Pseudocode<LadderAlgorithm>>(
  {
    backtracking: (options) => `
for each number of rungs ${upTo(options)}: @deepen
  stop if search(first slot, that number) succeeds
the answer is that number, or -1 if none did @done
search(start, left):
  if left is 0: succeed if all tokens get home, else fail @check @walk @arrive
  ${cut(options, "if tokens that miss > 2 × left: fail (prune) @cut", "if lines − cycles > left: fail (prune) @cut")}
  for each slot from start on:
    if it is not free: skip it @skip
    place a rung there @place
    if search(next slot, left − 1) succeeds: succeed
    take the rung back @remove
  fail`,
    combinations: (options) => `
list the free slots @list
for each number of rungs ${upTo(options)}: @deepen
  for each way to choose that many of the slots: @choose
    if two of them touch: try the next way @reject
    place those rungs
    if all tokens get home: stop @check @walk @arrive
    take them back
the answer is that number, or -1 if none worked @done`,
    cycles: ({ budget }) => `
follow each token to the line on which it ends @follow
group the tokens into cycles @cycle
bound = lines − cycles @bound
label each free slot with the two tokens that pass it @label
for left = bound, bound + 2, …${budget === "unlimited" ? "" : ` up to ${budget}`}: @deepen
  for the first slot of each label, from the top:
    if a rung there leaves no way to finish: pass it @prune
    else place it, and go on below with left − 1 @swap
  when left is 0, all tokens get home: stop @check @walk @arrive
the answer is the rungs placed, or -1 if it never stopped @done`,
  },
  {
    backtracking: (options) => `
가로선 개수 ${upTo(options)} 각각에 대해: @deepen
  search(첫 자리, 그 개수)가 성공하면 멈춘다
정답은 그 개수, 모두 실패했으면 -1 @done
search(시작, 남은 수):
  남은 수가 0이면: 모든 말이 제자리면 성공, 아니면 실패 @check @walk @arrive
  ${cut(options, "빗나간 말 > 2 × 남은 수이면: 실패 (가지치기) @cut", "세로선 수 − 사이클 수 > 남은 수이면: 실패 (가지치기) @cut")}
  시작부터 각 자리에 대해:
    놓을 수 없는 자리면: 건너뛴다 @skip
    그 자리에 가로선을 놓는다 @place
    search(다음 자리, 남은 수 − 1)가 성공하면: 성공
    가로선을 되돌린다 @remove
  실패`,
    combinations: (options) => `
가로선을 놓을 수 있는 자리를 모은다 @list
가로선 개수 ${upTo(options)} 각각에 대해: @deepen
  자리를 그만큼 고르는 모든 조합에 대해: @choose
    두 자리가 맞닿으면: 다음 조합으로 @reject
    그 자리들에 가로선을 놓는다
    모든 말이 제자리면: 멈춘다 @check @walk @arrive
    가로선을 되돌린다
정답은 그 개수, 모두 실패했으면 -1 @done`,
    cycles: ({ budget }) => `
말마다 도착하는 세로선을 찾는다 @follow
말을 사이클로 묶는다 @cycle
하한 = 세로선 수 − 사이클 수 @bound
빈 자리마다 그곳을 지나는 두 말의 번호를 붙인다 @label
남은 수 = 하한, 하한 + 2, …${budget === "unlimited" ? "" : ` (${budget}까지)`} 각각에 대해: @deepen
  위에서부터, 번호마다 첫 자리에 대해:
    거기 놓아서는 마무리할 수 없으면: 넘어간다 @prune
    아니면 놓고, 그 아래에서 남은 수 − 1로 계속한다 @swap
  남은 수가 0이면 모든 말이 제자리다: 멈춘다 @check @walk @arrive
정답은 놓은 개수, 멈추지 못했으면 -1 @done`,
  },
);
