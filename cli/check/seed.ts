import { InvalidArgumentError, Option } from "commander";

const MOST_SEED = 2 ** 32 - 1;

function seed(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > MOST_SEED) {
    throw new InvalidArgumentError(`Use a whole number from 0 to ${MOST_SEED}.`);
  }
  return Number(text);
}

export const seedOption = (): Option =>
  new Option("--seed <number>", "the same seed gives the same puzzles").argParser(seed).default(1);
