// A finished check as text, which is how the command hands it to the page. `replay` turns it into a session again.
import type { Program, ReadExecution } from "./debug.ts";
import type { Prepared } from "./runtime.ts";

/** The page asks for this path when it is its fragment. */
export const SERVED_PROGRAM = "served-program";

export interface Transcript extends Program {
  seed: number;
  prepared: Prepared;
  runs: ReadExecution[];
}

export const writeTranscript = (transcript: Transcript): string =>
  JSON.stringify(transcript, (key, value) => (key === "recording" && value ? new TextDecoder().decode(value) : value));

export const readTranscript = (text: string): Transcript =>
  JSON.parse(text, (key, value) => (key === "recording" ? new TextEncoder().encode(value) : value));
