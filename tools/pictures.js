// Makes docs/pictures/ from the built page, by following the guides as a user would.
// `node tools/pictures.js [NAME...]` keeps to those of TOURS.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { BROWSER_FLAGS, findTestBrowser } from "./lib/browser.js";
import { importBuilt, root } from "./lib/shell.js";

/** @type {typeof import("../js/lib/node.ts")} */
const { City, Ladder, init } = await importBuilt("lib/node.js");
/** @type {typeof import("../js/cli/server.ts")} */
const { serve } = await importBuilt("cli/server.js");

await init();
const site = await serve(0);
const browser = await chromium.launch({ executablePath: findTestBrowser(), args: BROWSER_FLAGS });
const twoRungs = Ladder.parse("4 4 5  1 3  2 2  4 1  5 3").trace();
const oneRung = Ladder.parse("3 3 4  1 1  3 2  4 2").trace();
const town = City.parse("3 3  0 0 0  0 0 0  0 0 0").trace({ algorithm: "memo" });

/** It lets cars turn in a no-turn cell. */
const WRONG_PROGRAM = `def solution(m, n, city_map):
    down = [[0] * (n + 1) for _ in range(m + 1)]
    right = [[0] * (n + 1) for _ in range(m + 1)]
    down[0][1] = 1
    for i in range(1, m + 1):
        for j in range(1, n + 1):
            if city_map[i - 1][j - 1] != 1:
                total = down[i - 1][j] + right[i][j - 1]
                total %= 20170805
                down[i][j] = right[i][j] = total
    return down[m][n]
`;

/**
 * One person at the page. Each name is written "English|Korean".
 * @param {string} locale
 * @param {string} address
 */
async function person(locale, address) {
  const viewport = { width: 1200, height: 660 };
  const page = await browser.newPage({ locale, viewport, reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(new URL(address, site).href);
  const say = (/** @type {string} */ both) => both.split("|").at(locale === "ko" ? -1 : 0) ?? both;
  /** @type {(role: Parameters<typeof page.getByRole>[0], name: string) => import("@playwright/test").Locator} */
  const find = (role, name) => page.getByRole(role, { name: say(name), exact: role !== "textbox" }).last();
  const file = (/** @type {string} */ name, /** @type {string} */ type) =>
    join(root, "docs/pictures", `${name}${say("|.ko")}.${type}`);
  return {
    page,
    say,
    find,
    file,
    async press(/** @type {string[]} */ ...names) {
      for (const name of names) await find("button", name).click();
    },
    async read(/** @type {string} */ name) {
      await expect(find("textbox", name)).not.toHaveValue("");
      return find("textbox", name).inputValue();
    },
    paste: (/** @type {string} */ text) =>
      page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, text),
    async picture(/** @type {string} */ name) {
      await page.mouse.move(0, 0);
      // Nothing says when every canvas has been painted.
      await page.waitForTimeout(1500);
      const session = await page.context().newCDPSession(page);
      const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 75 });
      writeFileSync(file(name, "webp"), data, "base64");
    },
  };
}

/** @type {Record<string, (locale: string) => Promise<void>>} */
const TOURS = {
  async first(locale) {
    const { page, picture } = await person(locale, "");
    await page.getByTestId("activity").getByRole("status").waitFor();
    await picture("first");
  },

  async learner(locale) {
    const { page, find, press, paste, picture } = await person(locale, twoRungs.link(3));
    await page.getByTestId("code").waitFor();
    await picture("stepping");
    await page.goto(site + town.link(town.length - 4n));
    await find("tab", "Tree|트리").click();
    await picture("tree");
    await paste(WRONG_PROGRAM);
    await press("Check|채점");
    await find("button", "Show the bug|원인으로 가기").click({ timeout: 300_000 });
    await picture("bug");
  },

  async teacher(locale) {
    const { page, say, find, press, read, paste, picture } = await person(locale, oneRung.link(0));
    await press("Teach|가르치기", "Write a lesson|수업 만들기");
    await find("textbox", "Title|제목").fill(say("Week 3|3주차"));
    for (const [trace, caption] of /** @type {const} */ ([
      [oneRung, "Follow each token with your finger.|손가락으로 말을 따라가 보세요."],
      [twoRungs, "Which tokens miss their line?|제자리에 오지 못하는 말은 무엇인가요?"],
    ])) {
      await page.goto(site + trace.link(0));
      await press("Add this moment|이 장면 추가");
      await find("textbox", "Caption|설명").fill(say(caption));
      await find("combobox", "Task|문제").selectOption({ label: say("Give an answer|답 구하기") });
    }
    await picture("lesson");

    await press("Preview|미리 보기", "More for this lesson|수업 메뉴", "Set as homework|숙제로 내기");
    const link = await read("Homework link|숙제 링크");
    await press("Close|닫기");
    const answers = { "Minsu|김민수": [1, 2], "Jiwoo|이지우": [1, 3], "Hana|박하나": [1, 2], "Jun|최준": [2, 1] };
    const codes = [];
    for (const [name, numbers] of Object.entries(answers)) {
      const student = await person(locale, link);
      await student.find("textbox", "Your name or number|이름 또는 번호").fill(say(name));
      await student.press("Start|시작");
      for (const [index, number] of numbers.entries()) {
        await student.page.getByRole("button", { name: say(`Page ${index + 1}:|${index + 1}쪽:`) }).click();
        await student.page.getByTestId("task").getByRole("spinbutton").fill(String(number));
      }
      await student.press("Hand in|제출하기");
      codes.push(await student.read("Code to paste into a chat|채팅에 붙여 넣을 코드"));
      await student.page.close();
    }
    await paste(codes.join("\n"));
    await page.getByTestId("class-table").waitFor();
    await picture("marking");
  },

  async author(locale) {
    if (locale !== "en") return;
    const { page, find, press, picture } = await person(locale, town.link(town.length - 4n));
    await press("Share");
    await find("checkbox", "Tree").check();
    await picture("figure");
    await page.goto(`${site}article.html`);
    await page.locator("#pair").evaluate((player) => player.scrollIntoView(false));
    await picture("player");
  },

  async animation(locale) {
    const { page, find, file, press } = await person(locale, twoRungs.link(0));
    await press("Share|공유", "Animation|애니메이션", "Whole run|전체");
    await find("checkbox", "Tree|트리").check();
    await find("combobox", "Speed|속도").selectOption("4");
    const [download] = await Promise.all([
      page.waitForEvent("download", { timeout: 300_000 }),
      find("button", "GIF").click({ timeout: 300_000 }),
    ]);
    await download.saveAs(file("animation", "gif"));
  },
};

const wanted = process.argv.slice(2);
for (const [name, tour] of Object.entries(TOURS)) {
  if (wanted.length === 0 || wanted.includes(name)) for (const locale of ["en", "ko"]) await tour(locale);
}
await browser.close();
// The server would keep the script alive.
process.exit();
