export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);
