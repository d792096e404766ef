// All of the files that a Python program has: its input, its output, and a library that it can only read.
import { Stream } from "../output.ts";
import { NOT_PERMITTED } from "./seal.ts";

export const FOLDER = "/stepladder";
const INPUT = `${FOLDER}/input`;
/** The flags of `open` that can change a file. */
const [WRITES, CREATES, TRUNCATES] = [0o3, 0o100, 0o1000];
const MOST_DESCRIPTORS = 1024;

type Operations = Record<string, (...args: never[]) => unknown>;

interface Node {
  mode: number;
  contents: Uint8Array;
  usedBytes: number;
  stream_ops: Operations;
}

/** What is used of Emscripten's. */
export interface FileSystem {
  streams: unknown[];
  ErrnoError: new (errno: number) => Error;
  open(path: string, flags: number): unknown;
  createStream(stream: unknown, descriptor?: number): unknown;
  analyzePath(path: string): { object: Node | null };
  isChrdev(mode: number): boolean;
  makedev(major: number, minor: number): number;
  registerDevice(device: number, operations: Operations): void;
  mkdev(path: string, device: number): void;
  symlink(target: string, path: string): void;
  unlink(path: string): void;
  writeFile(path: string, data: Uint8Array | string): void;
}

/** Thrown through the interpreter, where no `except` can catch it, when the harness gives its reply. */
export class Reply {
  constructor(readonly json: string) {}
}

export class System {
  stdout = new Stream();
  stderr = new Stream();
  readInput = false;
  recording: Uint8Array | undefined;
  readonly #input: Node;

  constructor(private readonly files: FileSystem) {
    files.writeFile(INPUT, "");
    this.#input = files.analyzePath(INPUT).object as Node;
    this.#noticeReads();
    for (const name of ["stdin", "stdout", "stderr", "tty", "tty1"]) files.unlink(`/dev/${name}`);
    files.symlink(INPUT, "/dev/stdin");
    Object.entries<(bytes: Uint8Array) => unknown>({
      "/dev/stdout": (bytes) => this.stdout.write(bytes),
      "/dev/stderr": (bytes) => this.stderr.write(bytes),
      [`${FOLDER}/recording`]: (bytes) => (this.recording = bytes.slice()),
      [`${FOLDER}/reply`]: (bytes) => {
        throw new Reply(new TextDecoder().decode(bytes));
      },
    }).forEach(([path, take], index) => {
      const device = files.makedev(100, index);
      files.registerDevice(device, {
        open: (stream: { seekable: boolean }) => (stream.seekable = false),
        write(_: unknown, heap: Int8Array, start: number, length: number) {
          take(new Uint8Array(heap.buffer, start, length));
          return length;
        },
      });
      files.mkdev(path, device);
    });
    this.#refuseWrites();
  }

  #noticeReads(): void {
    const usual = this.#input.stream_ops;
    const noticed =
      (name: string) =>
      (...args: never[]) => {
        this.readInput = true;
        return usual[name]?.(...args);
      };
    this.#input.stream_ops = { ...usual, read: noticed("read"), mmap: noticed("mmap") };
  }

  /** A file lies outside the interpreter's memory, where nothing would bound it or put it back. */
  #refuseWrites(): void {
    const { files } = this;
    const { open, createStream } = files;
    const refuse = (): never => {
      throw new files.ErrnoError(NOT_PERMITTED);
    };
    files.createStream = (stream, descriptor = -1) =>
      descriptor < MOST_DESCRIPTORS ? createStream(stream, descriptor) : refuse();
    files.open = (path, flags) => {
      const changes = flags & (WRITES | CREATES | TRUNCATES);
      return changes && !files.isChrdev(files.analyzePath(path).object?.mode ?? 0) ? refuse() : open(path, flags);
    };
    // `fcntl` can make a stream that is already open one for writing.
    for (const node of [this.#input, files.analyzePath(`${FOLDER}/harness.py`).object as Node])
      Object.assign(node.stream_ops, { write: refuse, msync: refuse });
  }

  reset(input: string): void {
    this.stdout = new Stream();
    this.stderr = new Stream();
    this.readInput = false;
    this.recording = undefined;
    this.#input.contents = new TextEncoder().encode(input);
    this.#input.usedBytes = this.#input.contents.length;
    this.files.streams.length = 0;
    this.files.open("/dev/stdin", 0);
    this.files.open("/dev/stdout", 1);
    this.files.open("/dev/stderr", 1);
  }
}
