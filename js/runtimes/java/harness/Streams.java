package stepladder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;

/** The input and output of one run. Any file that is read is the puzzle, and any that is written is the output. */
final class Streams {
    /** Characters that are kept from each end of the output. It is more than js/runtimes/output.ts shows. */
    private static final int KEPT = 9000;
    private static final int FLOOD = 1 << 20;

    final class Output extends OutputStream {
        private final StringBuilder kept = new StringBuilder();
        private long length;

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int start, int count) {
            // What a `finally` prints after an exit would never have been printed.
            Host.tick();
            String text = new String(bytes, start, count, UTF_8).replace("\r", "");
            length += text.length();
            kept.append(text);
            if (kept.length() > 8 * KEPT) kept.delete(KEPT, kept.length() - KEPT);
            listener.accept(text);
        }

        synchronized String text() {
            if (kept.length() > 2 * KEPT) kept.delete(KEPT, kept.length() - KEPT);
            return kept.toString();
        }
    }

    final Output out = new Output();
    final Output err = new Output();
    final ByteArrayInputStream in;
    /** The line of each kind of note, or 0. */
    final Map<String, Integer> notes = new ConcurrentSkipListMap<>();
    private final byte[] puzzle;
    private final boolean hasFiles;
    private final Consumer<String> listener;
    private BufferedReader lines;

    /** Takes over the system's three streams. */
    Streams(String input, boolean hasFiles, Consumer<String> listener) {
        this.hasFiles = hasFiles;
        this.listener = listener;
        puzzle = input.getBytes(UTF_8);
        in = new ByteArrayInputStream(puzzle);
        System.setIn(new BufferedInputStream(in));
        System.setOut(new PrintStream(out, false, UTF_8));
        System.setErr(new PrintStream(err, false, UTF_8));
    }

    private void note(String kind) {
        if (!notes.containsKey(kind)) notes.put(kind, Build.line(new Throwable().getStackTrace()));
    }

    private static boolean isDevice(Object file, String name) {
        return file.toString().replace('\\', '/').equals("/dev/" + name);
    }

    InputStream reading(Object file) throws FileNotFoundException {
        if (isDevice(file, "stdin")) return in;
        if (!hasFiles) throw new FileNotFoundException(file + " (No such file or directory)");
        note("reads-file");
        return new ByteArrayInputStream(puzzle);
    }

    OutputStream writing(Object file) {
        if (file == FileDescriptor.err || isDevice(file, "stderr")) return err;
        if (file != FileDescriptor.out && !isDevice(file, "stdout")) note("writes-file");
        return out;
    }

    String nextLine() {
        if (lines == null) lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        try {
            return lines.readLine();
        } catch (IOException closed) {
            throw new UncheckedIOException(closed);
        }
    }

    boolean wasRead() {
        return notes.containsKey("reads-file") || in.available() < puzzle.length;
    }

    boolean isFlood() {
        return out.length > FLOOD || err.length > FLOOD;
    }
}
