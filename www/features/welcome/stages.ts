export const STAGES = ["hand", "watch", "tree", "code"] as const;
export type Stage = (typeof STAGES)[number];

export const stageOf = (written: string | undefined): Stage => STAGES.find((each) => each === written) ?? "hand";
