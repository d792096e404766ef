import type { Pace } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { type Count, n } from "../../../js/lib/words/numbers.ts";

type Paces = Record<Pace, (languages: string[]) => string>;

const listed = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);

export const words = catalogue(
  {
    trees: "Trees",
    pair: "Algorithms",
    versus: (a: string, b: string) => `${a} vs ${b}`,
    allSteps: "steps in all",
    soFar: (counter: string) => `${counter} so far`,
    chart: "Why does it pass the samples, then time out?",
    limit: (language: string, seconds: number) => `${seconds} s of ${language}`,
    paces: {
      "in-time": (languages) => `in time in ${listed(languages)}`,
      close: (languages) => `near the limit in ${listed(languages)}`,
      "too-slow": (languages) => `too slow in ${listed(languages)}`,
    } satisfies Paces as Paces,
    atLimit: (name: string, size: string, work: Count, paces: string): string =>
      `${name}, at ${size}: ${n(work)} (${paces}).`,
    rates: (rates: string[]) =>
      `Measured on our listings, the work done in a second is about ${listed(rates)}. A judge's machine will differ.`,
    rate: (language: string, rate: Count) => `${n(rate)} in ${language}`,
  },
  {
    trees: "트리",
    pair: "알고리즘",
    versus: (a, b) => `${a} vs ${b}`,
    allSteps: "전체 단계",
    soFar: (counter) => `${counter} (지금까지)`,
    chart: "예제는 맞는데 왜 시간 초과일까요?",
    limit: (language, seconds) => `${language} ${seconds}초`,
    paces: {
      "in-time": (languages) => `${languages.join(", ")}: 시간 안에 끝남`,
      close: (languages) => `${languages.join(", ")}: 제한 시간에 가까움`,
      "too-slow": (languages) => `${languages.join(", ")}: 시간 초과`,
    },
    atLimit: (name, size, work, paces) => `${name}, ${size}: ${n(work)}번 (${paces}).`,
    rates: (rates) =>
      `여기 실린 코드로 잰 1초의 연산량은 대략 ${rates.join(", ")}입니다. 채점 서버에서는 다를 수 있습니다.`,
    rate: (language, rate) => `${language} ${n(rate)}번`,
  },
);
