// All of the world that a compiled program has: its input, its output, and any file as one of those two.
import { ConsoleStdout, Fd, File, OpenFile, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { Stream } from "../output.ts";

export class System {
  readonly stdout = new Stream();
  readonly stderr = new Stream();
  readonly wasi: WASI;
  readonly #inputs: OpenFile[] = [];
  readonly #text: File;

  constructor(
    input: string,
    private readonly onPrint: (text: string) => void,
    private readonly onNote: (kind: string) => void,
    private readonly lacksFiles = false,
  ) {
    this.#text = new File(new TextEncoder().encode(input), { readonly: true });
    const descriptors = [this.#input(), this.#output(this.stdout), this.#output(this.stderr), new Root(this)];
    this.wasi = new WASI(["main"], [], descriptors, { debug: false });
  }

  get readInput(): boolean {
    return this.#inputs.some((input) => input.file_pos > 0n);
  }

  #input(): Fd {
    const input = new OpenFile(this.#text);
    this.#inputs.push(input);
    return input;
  }

  #output(stream: Stream): Fd {
    return new ConsoleStdout((bytes) => {
      const text = stream.write(bytes);
      if (text) this.onPrint(text);
    });
  }

  open(path: string, writes: boolean): Fd | null {
    const isFile = !/^dev\/std/.test(path);
    if (isFile && !writes && this.lacksFiles) return null;
    if (isFile) this.onNote(writes ? "writes-file" : "reads-file");
    return writes ? this.#output(path === "dev/stderr" ? this.stderr : this.stdout) : this.#input();
  }
}

class Root extends Fd {
  constructor(private readonly system: System) {
    super();
  }

  override fd_prestat_get(): ReturnType<Fd["fd_prestat_get"]> {
    return { ret: 0, prestat: wasi.Prestat.dir("/") };
  }

  override fd_fdstat_get(): ReturnType<Fd["fd_fdstat_get"]> {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_DIRECTORY, 0) };
  }

  override path_open(_: number, path: string, flags: number): ReturnType<Fd["path_open"]> {
    const opened = this.system.open(path, (flags & wasi.OFLAGS_CREAT) !== 0);
    return { ret: opened ? 0 : wasi.ERRNO_NOENT, fd_obj: opened };
  }
}
