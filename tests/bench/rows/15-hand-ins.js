import { wasm } from "../engine.js";
import { handInOf, homeworkOf } from "../hand-ins.js";
import { figure, median, ms } from "../measure.js";
import { withPage } from "../page.js";
import { randomCity, randomLadder } from "../puzzles.js";

const [CLASS, SCHOOL] = [30, 300];
const RUNS = 3;
/** Time that is exactly linear would miss the target in every other run, by noise alone. */
const NOISE = 1.25;

/** @type {(kind: "ladder" | "city", text: string, task: import("../hand-ins.js").Task) => import("../../../js/lib/wasm/stepladder.js").LessonPage} */
const pageOf = (kind, text, task) => ({ view: wasm.encodeLink(kind, wasm.parse(kind, text), {}, "0"), text: {}, task });

const TOWN = "4 5\n0 0 0 0 0\n0 2 0 1 0\n0 0 0 2 0\n1 0 0 0 0\n";
const PAGES = [
  pageOf("ladder", randomLadder(10, 30, 30, 1), { kind: "answer" }),
  pageOf("ladder", "5 5 6\n1 1\n3 2\n2 3\n5 1\n5 4\n", { kind: "repair" }),
  pageOf("city", randomCity(12, 2, 5), { kind: "answer" }),
  pageOf("city", TOWN, { kind: "table" }),
  pageOf("city", "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", { kind: "routes", target: 8 }),
];

/** @param {import("../hand-ins.js").Question} question */
function rightAnswer({ doc, position, task }) {
  const posed = wasm.poseTask(doc, position, task);
  if ("unfit" in posed) throw new Error(`A ${task.kind} task cannot be set: ${posed.unfit.why}`);
  return posed.posing.model;
}

/**
 * Runs in the page: drops the files, and waits for the table's last row.
 * @param {string[]} texts A homework, and its hand-ins.
 */
async function dropAndWait(texts) {
  const dataTransfer = new DataTransfer();
  for (const [at, text] of texts.entries()) dataTransfer.items.add(new File([text], `${at}.json`));
  let longest = 0;
  new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  const start = performance.now();
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  while (document.querySelectorAll("[data-testid=class-table] tbody tr").length < texts.length - 1)
    await new Promise(requestAnimationFrame);
  const time = performance.now() - start;
  return { time, longest, right: document.querySelectorAll("td [data-outcome=right]").length };
}

/** @param {number} students */
async function mark(students) {
  const homework = homeworkOf("00000000000000aa", "Bench", PAGES);
  const handIns = Array.from({ length: students }, (_, at) => handInOf(homework, `학생 ${at}`, rightAnswer));
  const texts = [homework, ...handIns].map((each) => JSON.stringify(each));
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await withPage((page) => page.evaluate(dropAndWait, texts)));
  if (runs.some(({ right }) => right !== students * PAGES.length)) throw new Error("A right answer was not marked so.");
  return { students, time: median(runs.map(({ time }) => time)), longest: median(runs.map(({ longest }) => longest)) };
}

/** @type {import("../row.js").Row} */
export default async function () {
  const [few, many] = [await mark(CLASS), await mark(SCHOOL)];
  const ratio = many.time / few.time;
  return [
    {
      work: `Marking hand-ins of ${PAGES.length} tasks with variants, from the drop on a new page to the table`,
      target: `${CLASS} in 1 s; ${SCHOOL} in ${SCHOOL / CLASS} × that`,
      measured: `${ms(few.time)}; ${figure(ratio)} ×`,
      met: few.time <= 1000 && ratio <= (SCHOOL / CLASS) * NOISE,
      details: [few, many].map(
        ({ students, time, longest }) =>
          `${students}: ${ms(time)}, with ${longest ? `a longest task of ${ms(longest)}` : "no task over 50 ms"}`,
      ),
    },
  ];
}
