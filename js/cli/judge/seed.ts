import { InvalidArgumentError, Option } from "commander";
import { catalogue } from "../../lib/words/catalogue.ts";
import { say } from "../language.ts";

const MOST_SEED = 2 ** 32 - 1;

function seed(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > MOST_SEED) {
    throw new InvalidArgumentError(
      say(catalogue(`Use a whole number from 0 to ${MOST_SEED}.`, `0부터 ${MOST_SEED}까지의 정수를 쓰세요.`)),
    );
  }
  return Number(text);
}

export const seedOption = (): Option =>
  new Option("--seed <number>", say(catalogue("the same seed gives the same puzzles", "시드가 같으면 퍼즐도 같음")))
    .argParser(seed)
    .default(1);
