// What the command and the page say about a finding: one plain sentence. The findings themselves are made in Rust.
import type { CountedWork, Finding, ProgramEvent, ProgramStore, Spot } from "./wasm/stepladder.js";
import { catalogue, type Locale } from "./words/catalogue.ts";

type Of<Kind extends Finding["kind"]> = Extract<Finding, { kind: Kind }>;
type Sentences = { [Kind in Finding["kind"]]: (finding: Of<Kind>) => string };

const cell = (spot: Spot | undefined): string => (spot ? `(${spot.row}, ${spot.column})` : "");
const number = (count: number): string => count.toLocaleString("en");

const slot = (spot: Spot | undefined): string => (spot ? `row ${spot.row}, gap ${spot.column}` : "a slot");
const slots = (rungs: Spot[]): string => rungs.map(slot).join("; ");
const theRungs = (rungs: Spot[]): string =>
  rungs.length === 1 ? `a rung in ${slot(rungs[0])}` : `rungs (${slots(rungs)})`;
const subject = ({ line }: Finding): string => (line === undefined ? "Your program" : `Line ${line}`);
const yours = (entry: string | null | undefined): string => (entry ? `, your ${entry}` : "");
const listed = (lines: number[]): string => new Intl.ListFormat("en").format(lines.map(String));
const span = ({ line, lastLine }: Of<"endless-loop" | "long-loop">): string =>
  line === lastLine ? `line ${line}` : `lines ${line} to ${lastLine}`;
/** Both counts of a cell, of which its line may have stored only one. */
const isSum = ({ held }: Of<"wrong-count">): boolean => held.includes("+");
const capitalised = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());

function routesThere({ right, modulus, counted, way }: Of<"wrong-count">): string {
  const [routes, s] = right === 1 ? ["1 route", "s"] : [`${right || "no"} routes`, ""];
  const going = way ? ` going ${way}` : "";
  const there = {
    arriving: `${routes} arrive${s}${way ? { down: " from above", right: " from the left" }[way] : ""}`,
    leaving: `${routes} can leave${going}`,
    onward: `${routes} to the goal start${s}${going}`,
    "onward-after": `a car that arrives${going} has ${routes} to the goal`,
  }[counted];
  return modulus ? `${there} (modulo ${modulus})` : there;
}

function entries(length: string, isPastEnd: boolean): string {
  const has = isPastEnd ? "has only" : "has";
  if (length === "0") return "is empty";
  return length === "1" ? `${has} 1 entry, at index 0` : `${has} ${length} entries, 0 to ${Number(length) - 1}`;
}

const slotKo = (spot: Spot | undefined): string => (spot ? `${spot.row}행 ${spot.column}열` : "한 자리");
const rungsKo = (rungs: Spot[]): string => `${rungs.map(slotKo).join(", ")}의 가로선`;
const lineKo = ({ line }: Finding): string => (line === undefined ? "프로그램" : `${line}번째 줄`);
const spanKo = ({ line, lastLine }: Of<"endless-loop" | "long-loop">): string =>
  `${line === lastLine ? line : `${line}~${lastLine}`}번째 줄`;

function routesThereKo({ counted, way }: Of<"wrong-count">): string {
  const going = way ? { down: "아래로 ", right: "오른쪽으로 " }[way] : "";
  return {
    arriving: `${way ? { down: "위에서 ", right: "왼쪽에서 " }[way] : ""}들어오는 경로`,
    leaving: `${going}나갈 수 있는 경로`,
    onward: `${going && `${going}나가 `}도착점까지 가는 경로`,
    "onward-after": `${going}들어온 차가 도착점까지 가는 경로`,
  }[counted];
}

const FINDINGS = catalogue<Sentences>(
  {
    "wrong-count": (seen) =>
      `${subject(seen)} ${seen.isStored && !isSum(seen) ? "stores" : "leaves"} ${seen.held} at ${cell(seen.spot)}${yours(seen.entry)}, where ${routesThere(seen)}` +
      (seen.isStored ? "." : ", and no later line changes it.") +
      (seen.turn ? ` That would be the count if cars could turn at the no-turn cell ${cell(seen.turn)}.` : ""),
    "wrong-cell": ({ spot, lines, isNoTurn }) =>
      `Your counts are wrong at ${isNoTurn ? "the no-turn " : ""}cell ${cell(spot)}` +
      (lines.length ? `, which is filled on line${lines.length > 1 ? "s" : ""} ${listed(lines)}.` : "."),
    "wrong-result": (seen) =>
      seen.modulus
        ? `${subject(seen)} answers ${seen.got}, and not its remainder modulo ${seen.modulus}, which is ${seen.right}.`
        : `${subject(seen)} answers ${seen.got}, but the answer is ${seen.right}. No wrong step was seen on the way, so look for one that was left out.`,
    "illegal-rung": (seen) =>
      ({
        "off-ladder": `${subject(seen)} puts a rung in ${slot(seen.spot)}, which is off the ladder.`,
        touches: `${subject(seen)} puts a rung in ${slot(seen.spot)}, where it touches another.`,
        "removes-given": `${subject(seen)} removes the rung in ${slot(seen.spot)}, which is part of the puzzle.`,
      })[seen.breach],
    "rung-left-behind": ({ function: name, line, spot }) =>
      name
        ? `This call of ${name} ends at line ${line}, and its rung in ${slot(spot)} is still on the ladder.`
        : `Line ${line} starts a new try, and the last try's rung in ${slot(spot)} is still on the ladder.`,
    "repair-never-tried": ({ repair }) =>
      repair.length === 1
        ? `${capitalised(theRungs(repair))} repairs the ladder, and your search never tries it alone.`
        : `These ${theRungs(repair)} repair the ladder, and your search never tries that set of rungs.`,
    "repair-rejected": (seen) =>
      `${seen.repair.length ? `With ${theRungs(seen.repair)} every token gets home` : "The ladder needs no rung"}, ` +
      `and your program has that ladder${seen.line ? ` at line ${seen.line}` : ""}, but it does not answer ${seen.repair.length}.`,
    "false-repair": (seen) =>
      `${seen.line ? `After line ${seen.line} your` : "Your"} program accepts the ladder ${seen.rungs.length ? `with ${theRungs(seen.rungs)}` : "as it is"}, ` +
      `though token ${seen.token} ends on vertical line ${seen.ends}.`,
    "swapped-indices": (seen) =>
      `${subject(seen)} stores the given rungs in ${seen.array} with row and gap one way round, and your search has them the other way round.`,
    "shared-rows": (seen) =>
      `${subject(seen)} makes ${seen.one} and ${seen.other} one and the same list, so what line ${seen.storeLine} stores in one shows in both. Make a new list for each.`,
    uninitialised: (seen) =>
      `${subject(seen)} reads ${seen.entry}, which has not been given a value. ${seen.array} does not start as zeros, so initialise it.`,
    "prints-answer": (seen) =>
      `${subject(seen)} prints the right answer, but solution does not return it. Only what it returns is judged.`,
    "returns-nothing": ({ line }) => `solution ends at line ${line} and returns nothing. Return the answer.`,
    "no-output": () => "Your program ends without printing anything. Print the answer.",
    "same-answer": ({ got, puzzles }) =>
      `Your program answers ${got} on all ${puzzles} small puzzles that were recorded, though their answers differ. It may be unfinished.`,
    "input-unread": ({ line }) =>
      `Your program never reads its input${line === undefined ? "" : `, and line ${line} sets up a text of its own to read`}. Read the puzzle from standard input.`,
    "count-of-tests": (seen) =>
      `${subject(seen)} expects a count of tests first, but the input is one puzzle, with no such count.`,
    "other-input": (seen) =>
      `At line ${seen.line} your program begins by reading ${seen.wanted} numbers, but this puzzle's first line has ${seen.given}. It may be for another puzzle.`,
    "other-parameters": (seen) =>
      `${subject(seen)} defines a solution that cannot take this puzzle's ${seen.given} arguments. It may be for another puzzle.`,
    "out-of-bounds": (seen) => {
      const array = seen.array ?? "an array";
      const use = seen.index ? `uses index ${seen.index} of ${array}` : `reaches outside ${array}`;
      if (seen.length) return `${subject(seen)} ${use}, which ${entries(seen.length, Number(seen.index) > 0)}.`;
      return `${subject(seen)} ${use}${seen.index ? ", which has no such entry" : ""}.`;
    },
    overflow: (seen) => `${subject(seen)} works out ${seen.expression ?? "a number"}, which does not fit in its type.`,
    exception: (seen) => `${subject(seen)} stops with ${seen.name}${seen.message ? ` (${seen.message})` : ""}.`,
    "stale-state": ({ name, line, right }) =>
      `solution answers ${right} rightly on a first call but not on a second` +
      (name ? `, which starts with what the first call left in ${name} (line ${line}).` : "."),
    "repeated-work": (seen) =>
      seen.rungs.length
        ? `${subject(seen)} has your search try the same ${theRungs(seen.rungs)} ${number(seen.times)} times, in more than one order.`
        : `${subject(seen)} works out ${seen.spot ? `cell ${cell(seen.spot)}` : seen.call} ${number(seen.times)} times` +
          (seen.spot && seen.call ? `, each time as ${seen.call}.` : "."),
    "endless-loop": (seen) =>
      `This is an endless loop: your program goes round ${span(seen)}, and ` +
      (seen.isStuck
        ? "no variable changes from one round to the next."
        : "its variables keep coming back to the same values."),
    "long-loop": (seen) => `Your program was still going round ${span(seen)} when its recording reached the limit.`,
    // A runtime is sampled only at calls and where a loop turns, so a line may stand for its whole loop.
    "busiest-line": ({ line }) => `Your program spends most of its time on line ${line}, or in the loop around it.`,
    unknown: ({ isCut }) =>
      isCut
        ? "Your program had not ended when its recording reached the limit, and up to there it shows no cause."
        : "The run shows no cause that Stepladder knows, so step through it and compare it with a right one.",
  },
  {
    "wrong-count": (seen) =>
      `${cell(seen.spot)} 칸에서 ${routesThereKo(seen)}는 ${seen.right}개${seen.modulus ? `(mod ${seen.modulus})` : ""}인데, ` +
      (seen.isStored
        ? `${lineKo(seen)}이 ${seen.entry ? `${seen.entry}에 ` : ""}${isSum(seen) ? "저장한 뒤의" : "저장한"} 값은 ${seen.held}입니다.`
        : `${lineKo(seen)}에서 정한 ${seen.entry ? `${seen.entry}의 ` : ""}처음 값(${seen.held})이 끝까지 바뀌지 않습니다.`) +
      (seen.turn ? ` 회전 금지 칸 ${cell(seen.turn)}에서도 방향을 바꿀 수 있을 때 나오는 값입니다.` : ""),
    "wrong-cell": ({ spot, lines, isNoTurn }) =>
      `${isNoTurn ? "회전 금지인 " : ""}${cell(spot)} 칸의 경로 수가 틀립니다.` +
      (lines.length ? ` 이 칸은 ${lines.join(", ")}번째 줄에서 채웁니다.` : ""),
    "wrong-result": (seen) =>
      seen.modulus
        ? `${lineKo(seen)}이 내놓는 답은 ${seen.got}인데, 정답은 이를 ${seen.modulus}로 나눈 나머지인 ${seen.right}입니다.`
        : `정답은 ${seen.right}인데 ${lineKo(seen)}이 내놓는 답은 ${seen.got}입니다. 그 전까지 틀린 단계는 보이지 않았으니, 빠뜨린 단계가 없는지 살펴보세요.`,
    "illegal-rung": (seen) =>
      ({
        "off-ladder": `${lineKo(seen)}이 사다리 밖인 ${slotKo(seen.spot)}에 가로선을 놓습니다.`,
        touches: `${lineKo(seen)}이 ${slotKo(seen.spot)}에 놓은 가로선이 다른 가로선과 맞닿습니다.`,
        "removes-given": `${lineKo(seen)}이 처음부터 있던 ${slotKo(seen.spot)}의 가로선을 지웁니다.`,
      })[seen.breach],
    "rung-left-behind": (seen) =>
      seen.function
        ? `${seen.function} 호출이 ${lineKo(seen)}에서 끝나는데, ${slotKo(seen.spot)}에 놓은 가로선이 그대로 남아 있습니다.`
        : `${lineKo(seen)}에서 새로 시도하는데, 앞서 ${slotKo(seen.spot)}에 놓은 가로선이 그대로 남아 있습니다.`,
    "repair-never-tried": ({ repair }) =>
      `${rungsKo(repair)}만 놓으면 사다리가 고쳐지는데, 탐색이 이 경우를 한 번도 시도하지 않습니다.`,
    "repair-rejected": (seen) =>
      `${seen.repair.length ? `${rungsKo(seen.repair)}으로` : "가로선을 놓지 않아도"} 모두 제자리로 돌아오는데, ` +
      `프로그램은 ${seen.line ? `${lineKo(seen)}에서 ` : ""}이 사다리를 보고도 답을 ${seen.repair.length}개라고 하지 않습니다.`,
    "false-repair": (seen) =>
      `${seen.rungs.length ? `${rungsKo(seen.rungs)}을 놓은` : "처음"} 사다리는 ${seen.token}번에서 출발하면 ` +
      `${seen.ends}번 세로선에서 끝나는데, 프로그램은 ${seen.line ? `${lineKo(seen)}을 지나 ` : ""}이를 정답으로 받아들입니다.`,
    "swapped-indices": (seen) =>
      `${lineKo(seen)}이 주어진 가로선을 ${seen.array} 배열에 저장할 때와 탐색할 때, 행과 열의 순서가 서로 반대입니다.`,
    "shared-rows": (seen) =>
      `${lineKo(seen)}에서 ${seen.one}, ${seen.other} 둘이 같은 리스트가 되어, ${seen.storeLine}번째 줄이 한쪽에 저장한 값이 양쪽에 나타납니다. 리스트를 하나씩 새로 만드세요.`,
    uninitialised: (seen) =>
      `${lineKo(seen)}이 아직 값을 넣지 않은 ${seen.entry} 원소를 읽습니다. ${seen.array} 배열은 0으로 시작하지 않으니 초기화하세요.`,
    "prints-answer": (seen) =>
      `${lineKo(seen)}이 정답을 출력하지만, solution 함수가 그 값을 반환하지 않습니다. 반환값만 채점합니다.`,
    "returns-nothing": (seen) =>
      `solution 함수가 ${lineKo(seen)}에서 아무것도 반환하지 않고 끝납니다. 답을 반환하세요.`,
    "no-output": () => "프로그램이 아무것도 출력하지 않고 끝납니다. 답을 출력하세요.",
    "same-answer": ({ got, puzzles }) =>
      `기록한 작은 퍼즐 ${puzzles}개는 정답이 여러 가지인데, 프로그램의 답은 모두 ${got}입니다. 아직 완성되지 않았을 수 있습니다.`,
    "input-unread": ({ line }) =>
      `프로그램이 입력을 전혀 읽지 않${line === undefined ? "습니다" : `고, ${line}번째 줄에서 대신 읽을 문자열을 준비합니다`}. 퍼즐을 표준 입력에서 읽으세요.`,
    "count-of-tests": (seen) =>
      `${lineKo(seen)}이 테스트 케이스의 개수를 먼저 읽으려 하지만, 입력에는 그런 수 없이 퍼즐 하나만 있습니다.`,
    "other-input": (seen) =>
      `${lineKo(seen)}부터 수 ${seen.wanted}개를 먼저 읽지만, 이 퍼즐의 첫 줄에는 ${seen.given}개가 있습니다. 다른 퍼즐의 풀이일 수 있습니다.`,
    "other-parameters": (seen) =>
      `${lineKo(seen)}의 solution 함수는 이 퍼즐의 인자 ${seen.given}개를 받을 수 없습니다. 다른 퍼즐의 풀이일 수 있습니다.`,
    "out-of-bounds": (seen) => {
      const values = [seen.index && `인덱스 ${seen.index}`, seen.length && `길이 ${seen.length}`].filter(Boolean);
      return `${lineKo(seen)}이 ${seen.array ? `${seen.array} ` : ""}배열의 범위를 벗어납니다${values.length ? `(${values.join(", ")})` : ""}.`;
    },
    overflow: (seen) =>
      `${lineKo(seen)}의 계산${seen.expression ? `(${seen.expression})` : ""}이 자료형의 범위를 넘습니다.`,
    exception: (seen) => `${lineKo(seen)}에서 ${seen.name} 오류로 멈춥니다${seen.message ? `(${seen.message})` : ""}.`,
    "stale-state": (seen) =>
      `solution 함수를 처음 호출하면 맞는 답(${seen.right})이 나오지만, 두 번째 호출에서는 ` +
      (seen.name
        ? `${lineKo(seen)}의 ${seen.name} 변수에 앞선 호출의 값이 남은 채로 틀린 답이 나옵니다.`
        : "틀립니다."),
    "repeated-work": (seen) =>
      seen.rungs.length
        ? `${lineKo(seen)}에서 탐색이 ${rungsKo(seen.rungs)}을 순서만 바꿔 ${number(seen.times)}번 시도합니다.`
        : `${lineKo(seen)}이 ${seen.call ? `똑같은 ${seen.call} 호출로 ` : ""}${seen.spot ? `${cell(seen.spot)} 칸` : "같은 값"}을 ${number(seen.times)}번 계산합니다.`,
    "endless-loop": (seen) =>
      `무한 루프입니다. ${spanKo(seen)}을 계속 도는데, ` +
      (seen.isStuck ? "한 바퀴를 돌아도 어떤 변수도 바뀌지 않습니다." : "변수들이 같은 값으로 계속 되돌아옵니다."),
    "long-loop": (seen) => `기록이 한도에 이르렀을 때 프로그램은 아직 ${spanKo(seen)}을 돌고 있었습니다.`,
    "busiest-line": (seen) => `프로그램이 실행 시간의 대부분을 ${lineKo(seen)} 또는 그 줄을 감싼 반복문에서 씁니다.`,
    unknown: ({ isCut }) =>
      isCut
        ? "프로그램이 끝나기 전에 기록이 한도에 이르렀고, 거기까지는 원인이 보이지 않습니다."
        : "알려진 원인은 보이지 않으니, 한 단계씩 따라가며 올바른 실행과 비교해 보세요.",
  },
);

/** It may hold the program's own names and messages, so show it as text. */
export function findingSentence(finding: Finding, language: Locale): string {
  const sentence = FINDINGS[language][finding.kind] as (finding: Finding) => string;
  return sentence(finding);
}

/** What stands above the puzzle that left a stale state. */
export const FIRST_CALL = catalogue("The first call was given this puzzle:", "첫 번째 호출에 준 퍼즐:");

const work = catalogue(
  ({ rows, columns, unit, theirs, ours, isCut }: CountedWork) => {
    const count = `${isCut ? "at least " : ""}${number(theirs)}`;
    return unit === "rungs-placed"
      ? `On a ladder of ${columns} lines and ${rows} rows, your program places rungs ${count} times, and our backtracking ${number(ours)}.`
      : `On a ${rows} × ${columns} map, your program works out ${count} counts, and our table ${number(ours)}.`;
  },
  ({ rows, columns, unit, theirs, ours, isCut }) => {
    const [counted, by] =
      unit === "rungs-placed"
        ? [`세로선 ${columns}개, ${rows}행 사다리에서 가로선을 놓은`, "백트래킹"]
        : [`${rows} × ${columns} 지도에서 경로 수를 계산한`, "표"];
    return `${counted} 횟수는 이 프로그램이 ${number(theirs)}번${isCut ? " 이상" : ""}, ${by} 풀이가 ${number(ours)}번입니다.`;
  },
);

export const workSentence = (counted: CountedWork, language: Locale): string => work[language](counted);

const MOST_STORES = 4;

const STEPS = catalogue(
  {
    setsUp: (spot: Spot) => `sets up ${slot(spot)}`,
    keeps: (spot: Spot) => `writes to ${slot(spot)}, which keeps its rung`,
    puts: (spot: Spot) => `puts a rung in ${slot(spot)}`,
    takes: (spot: Spot) => `takes the rung out of ${slot(spot)}`,
    leavesEmpty: (spot: Spot) => `writes to ${slot(spot)}, which stays empty`,
    stores: (place: string, values: string[]) => `stores ${values.join(" and ")} at ${place}`,
    does: (line: number, clauses: string[]) => `Line ${line} ${clauses.join(", and ")}`,
    calls: (name: string, given: string) => `Call ${name}(${given}).`,
    stops: (line: number) => `The program stops at line ${line}.`,
    ends: (name: string) => `${name} returns.`,
    returns: (name: string, value: string) => `${name} returns ${value}.`,
    prints: (line: number, text: string) => `Line ${line} prints: ${text}`,
    sets: (line: number, changes: string) => `Line ${line} sets ${changes}.`,
    runs: (line: number) => `Line ${line} runs.`,
  },
  {
    setsUp: (spot) => `${slotKo(spot)}을 준비합니다`,
    keeps: (spot) => `${slotKo(spot)}에 값을 쓰지만 가로선은 그대로입니다`,
    puts: (spot) => `${slotKo(spot)}에 가로선을 놓습니다`,
    takes: (spot) => `${slotKo(spot)}의 가로선을 치웁니다`,
    leavesEmpty: (spot) => `${slotKo(spot)}에 값을 쓰지만 여전히 빈자리입니다`,
    stores: (place, values) => `${place} 칸에 값을 저장합니다: ${values.join(", ")}`,
    does: (line, clauses) => `${line}번째 줄이 ${clauses.join(". ")}`,
    calls: (name, given) => `${name}(${given}) 함수를 호출합니다.`,
    stops: (line) => `${line}번째 줄에서 프로그램이 멈춥니다.`,
    ends: (name) => `${name} 함수가 끝납니다.`,
    returns: (name, value) => `${name} 함수의 반환값은 ${value}입니다.`,
    prints: (line, text) => `${line}번째 줄의 출력: ${text}`,
    sets: (line, changes) => `${line}번째 줄을 실행한 결과: ${changes}`,
    runs: (line) => `${line}번째 줄을 실행합니다.`,
  },
);

function rungClause({ spot, had, has }: Extract<ProgramStore, { what: "rung" }>, t: typeof STEPS.en): string {
  if (typeof has !== "boolean") return t.setsUp(spot);
  if (has) return had ? t.keeps(spot) : t.puts(spot);
  return had ? t.takes(spot) : t.leavesEmpty(spot);
}

function storesSentence(line: number, stores: ProgramStore[], t: typeof STEPS.en): string {
  const rungs = stores.filter((store) => store.what === "rung");
  const changed = rungs.filter(({ had, has }) => had !== has);
  const clauses = (changed.length > 0 ? changed : rungs.slice(0, 1)).map((each) => rungClause(each, t));
  const counts = stores.filter((store) => store.what === "count").slice(0, MOST_STORES);
  for (const place of new Set(counts.map(({ spot }) => cell(spot)))) {
    const own = counts.filter(({ spot }) => cell(spot) === place);
    const values = own.map(({ entry, value }) => (entry ? `${entry} = ${value}` : value));
    clauses.push(t.stores(place, values));
  }
  return t.does(line, clauses) + (stores.length > MOST_STORES ? " …" : ".");
}

/** What one step of a learner's program does. */
export function programSentence(event: ProgramEvent, language: Locale): string {
  const [{ action, line, function: name, returned, printed, finding }, t] = [event, STEPS[language]];
  if (finding) return findingSentence(finding, language);
  const changes = event.changes.map((change) => `${change.name} = ${change.value}`).join(", ");
  if (action === "call") return t.calls(name, changes);
  if (action === "exception") return t.stops(line);
  if (action === "return") return returned === undefined ? t.ends(name) : t.returns(name, returned);
  if (printed !== undefined) return t.prints(line, printed);
  if (event.stores.length > 0) return storesSentence(line, event.stores, t);
  return changes ? t.sets(line, changes) : t.runs(line);
}
