// English errors are worded in Rust, beside their causes. Korean ones are worded here, from the code and details.
import type { InputError } from "./errors.ts";
import type { Cause } from "./wasm/stepladder.js";
import { catalogue } from "./words/catalogue.ts";

/** Writes a count, which may be huge. */
type Numbers = (count: number | string) => string;
type Wordings = { [C in Cause as C["code"]]: (details: C["details"], n: Numbers) => string };

const korean: Wordings = {
  "text-too-large": (d) => `입력이 한도인 ${d.megabytes} MB를 넘습니다. 퍼즐 부분만 넣어 주세요.`,
  "too-many-puzzles": (d, n) => `퍼즐이 한도인 ${n(d.most)}개를 넘습니다. 나누어 넣어 주세요.`,
  "too-many-rows": (d, n) => `한 줄 또는 한 배열에 든 행이 한도인 ${n(d.most)}개를 넘습니다. 나누어 넣어 주세요.`,
  "too-many-words": (d, n) => `퍼즐 주변의 낱말과 기호가 한도인 ${n(d.most)}개를 넘습니다. 퍼즐 부분만 넣어 주세요.`,
  "nested-too-deep": (d) => `괄호가 ${d.most}겹보다 깊습니다. 행의 목록 하나면 됩니다.`,
  "no-puzzle": () => "입력에서 퍼즐을 찾지 못했습니다. 크기를 쓰고, 그 아래에 수를 한 행씩 써 주세요.",
  "several-puzzles": (d) => `퍼즐이 하나여야 하는데 ${d.found}개 있습니다. 하나만 남겨 주세요.`,
  "puzzle-count": (d) =>
    `맨 위에 적힌 퍼즐 수는 ${d.promised}개인데 실제로는 ${d.found}개입니다. 고치거나 지워 주세요.`,
  "not-a-number": (d) => `0 이상의 정수가 올 자리에 다른 것("${d.found}")이 있습니다. 고치거나 지워 주세요.`,
  "stray-number": (d) =>
    `크기도, 행의 일부도, 정답도 아닌 수(${d.found})가 있습니다. 지우거나 정답이라고 표시해 주세요.`,
  ellipsis: () => "말줄임표로 생략된 부분이 있습니다. 퍼즐 전체를 넣어 주세요.",
  "words-between-rows": (d) =>
    `행 사이에 글자("${d.found}")가 있습니다. 지우거나, 두 퍼즐 사이라면 빈 줄을 넣어 주세요.`,
  "unbalanced-bracket": (d) => `짝이 없는 괄호("${d.found}")가 있습니다. 배열 전체를 복사했는지 확인해 주세요.`,
  "unclear-rows": () => "행이 어디서 나뉘는지 알 수 없습니다. 한 줄에 한 행씩 쓰거나, 행의 목록으로 써 주세요.",
  "numbered-heading": () =>
    "표의 머리글이 열 번호인지 첫 행인지 알 수 없습니다. 머리글이나 그 아래 구분선을 지워 주세요.",
  "heading-order": (d) =>
    `머리글("${d.found}")의 순서가 다른 것 같습니다. 크기는 N M H 순서로, 가로선은 행, 열 순서로 써 주세요.`,
  "changed-later": (d) =>
    `이 줄에서 배열("${d.found}")이 바뀌는데, 여기서는 코드를 실행하지 않습니다. 완성된 퍼즐을 배열 하나로 쓰거나, 출력해서 붙여 넣어 주세요.`,
  "empty-cell": () => "값이 빠진 칸이 있습니다. 빈 길은 0으로 써 주세요.",
  "bad-cell": (d) =>
    `칸에 쓸 수 없는 값("${d.found}")입니다. 0(빈 길), 1(통행 금지), 2(회전 금지) 중 하나를 써 주세요.`,
  "row-length": (d) => `각 행은 ${d.expected}칸이어야 하는데 이 행은 ${d.found}칸입니다. 행이나 크기를 고쳐 주세요.`,
  "missing-rows": (d) =>
    `크기에는 ${d.promised}행이라고 했는데 ${d.found}행뿐입니다. 빠진 행을 넣거나 크기를 고쳐 주세요.`,
  "extra-row": (d) =>
    `마지막인 ${d.rows}번째 행 뒤에 행이 더 있습니다. 크기를 고치거나 두 도시 사이에 ---를 넣어 주세요.`,
  "ladder-sizes": () => "사다리는 세로선 수, 가로선 수, 행 수(N M H)로 시작합니다. 가로선 앞에 써 주세요.",
  "rung-length": (d) => `가로선은 행과 열, 두 수로 씁니다. 여기에는 ${d.found}개가 있습니다.`,
  "too-many-rungs": (d) =>
    `가로선이 ${d.promised}개라고 했지만 ${d.most}개까지만 들어갑니다. N M H 순서인지 확인해 주세요.`,
  "missing-rungs": (d) =>
    `가로선이 ${d.promised}개라고 했는데 ${d.found}개뿐입니다. 빠진 가로선을 넣거나 M을 고쳐 주세요.`,
  "extra-rung": (d) => `가로선이 처음에 적은 ${d.promised}개보다 많습니다. 이 가로선을 지우거나 M을 고쳐 주세요.`,
  "ladder-lines": (d) => `세로선은 ${d.least}개부터 ${d.most}개까지인데 ${d.found}개입니다.`,
  "ladder-rows": (d) => `행은 1개부터 ${d.most}개까지인데 ${d.found}개입니다.`,
  "rung-row": (d) => `가로선이 ${d.found}행에 있습니다. 행은 1부터 ${d.rows}까지입니다.`,
  "rung-gap": (d) => `가로선이 ${d.found}열에 있습니다. 열은 1부터 ${d.gaps}까지입니다.`,
  "rung-repeated": (d) => `${d.row}행 ${d.column}열의 가로선이 두 번 나옵니다. 하나를 지워 주세요.`,
  "rungs-touch": (d) =>
    `${d.row}행에서 ${d.other}열과 ${d.column}열의 가로선이 맞닿습니다. 하나를 다른 행으로 옮겨 주세요.`,
  "city-size": (d, n) => `도시의 행과 열은 1부터 ${n(d.most)}까지인데 ${d.rows} × ${d.columns}입니다.`,
  "start-not-free": () => "왼쪽 위의 출발 칸은 0이어야 합니다.",
  "goal-not-free": () => "오른쪽 아래의 도착 칸은 0이어야 합니다.",
  "no-such-cell": (d) => `이 도시에는 (${d.row}, ${d.column}) 칸이 없습니다. 행과 열은 0부터 셉니다.`,
  "bad-option": (d) => `${d.option} 옵션에 쓸 수 없는 값("${d.found}")입니다. 가능한 값: ${d.allowed}`,
  "no-such-step": (d, n) => `${n(d.step)}번 단계는 없습니다. 모두 ${n(d.length)}단계이고 0부터 셉니다.`,
  "no-such-route": (d, n) => `${n(d.route)}번 경로는 없습니다. 경로는 ${n(d.routes)}개이고 1부터 셉니다.`,
  "endless-search": () =>
    "이 사다리는 고칠 수 없어서, 추가 한도가 없으면 탐색이 끝나지 않습니다. 추가 한도를 정하거나 사이클 알고리즘을 쓰세요.",
  "run-too-long": (d, n) =>
    `${d.algorithm} 실행에는 ${n(d.steps)}단계가 필요해 끝낼 수 없습니다. ${d.instead} 알고리즘을 쓰세요.`,
  "city-too-large-to-trace": (d) =>
    `${d.algorithm} 과정은 ${d.most} × ${d.most}까지만 볼 수 있습니다. DP 표를 쓰거나 도시를 줄이세요.`,
  "search-too-deep-to-trace": (d) => `깊이 ${d.depth}의 탐색을 세려면 메모리 한도를 넘습니다. 추가 한도를 낮추세요.`,
  "search-out-of-memory": (d) =>
    `탐색이 메모리 한도에 닿았습니다. 고치려면 가로선이 적어도 ${d.atLeast}개 필요합니다. ${d.atMost ? `지금까지 찾은 가장 좋은 방법은 가로선 ${d.atMost}개를 씁니다. ` : ""}추가 한도를 낮추거나 사다리를 줄이세요.`,
  "no-such-random-ladder": () => "이 크기와 밀도로는 그 정답을 가진 사다리를 찾지 못했습니다. 조건을 바꿔 보세요.",
  "mistake-too-long-to-trace": () => "이 퍼즐은 실수의 과정을 보기에 너무 큽니다. 반례처럼 작은 퍼즐로 해 보세요.",
  "link-damaged": () => "링크가 손상되었거나 잘렸습니다. 링크를 다시 받거나 파일로 받으세요.",
  "link-too-new": (d) => `더 새로운 Stepladder의 링크(형식 ${d.version})입니다. 업데이트한 뒤 여세요.`,
  "link-too-large": (d) => `링크를 풀면 한도인 ${d.megabytes} MB를 넘습니다.`,
};

export const errorWords = catalogue(
  (error: InputError, n: Numbers = String) => error.message.replace(/\d{16,}(?= steps| routes)/g, n),
  (error, n = String) => {
    const wording = korean[error.code] as (details: unknown, n: Numbers) => string;
    return (error.line ? `${error.line}번째 줄: ` : "") + wording(error.details, n);
  },
);
