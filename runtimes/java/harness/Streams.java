package stepladder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** The input and output of one run. Any file that is read is the puzzle, and any that is written is the output. */
final class Streams {
    /** Characters that are kept from each end of the output. It is more than runtimes/output.ts shows. */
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
            keep(text);
            listener.accept(text);
        }

        private synchronized void keep(String text) {
            length += text.length();
            kept.append(text);
            if (kept.length() > 8 * KEPT) kept.delete(KEPT, kept.length() - KEPT);
        }

        synchronized String text() {
            if (kept.length() > 2 * KEPT) kept.delete(KEPT, kept.length() - KEPT);
            return kept.toString();
        }
    }

    final Output out = new Output();
    final Output err = new Output();
    final Set<String> notes = new TreeSet<>();
    private final byte[] puzzle;
    private final ByteArrayInputStream in;
    private final Consumer<String> listener;
    private Path inputFile;
    private Path outputFile;

    /** Takes over the system's three streams. */
    Streams(String input, Consumer<String> listener) {
        this.listener = listener;
        puzzle = input.getBytes(UTF_8);
        in = new ByteArrayInputStream(puzzle);
        System.setIn(new BufferedInputStream(in));
        System.setOut(new PrintStream(out, false, UTF_8));
        System.setErr(new PrintStream(err, false, UTF_8));
    }

    private static Path newFile(byte[] contents) {
        try {
            return Files.write(Files.createTempFile(Path.of(""), "program", ".txt"), contents);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Path inputFile(boolean isNamed) {
        if (isNamed) notes.add("reads-file");
        if (inputFile == null) inputFile = newFile(puzzle);
        return inputFile;
    }

    Path outputFile(boolean isNamed) {
        if (isNamed) notes.add("writes-file");
        if (outputFile == null) outputFile = newFile(new byte[0]);
        return outputFile;
    }

    boolean wasRead() {
        return inputFile != null || in.available() < puzzle.length;
    }

    boolean isFlood() {
        return out.length > FLOOD || err.length > FLOOD;
    }

    void finish() throws IOException {
        if (inputFile != null) inputFile.toFile().delete();
        if (outputFile == null) return;
        try (InputStream written = Files.newInputStream(outputFile)) {
            out.keep(new String(written.readNBytes(KEPT), UTF_8));
            out.length += written.skip(Math.max(0, Files.size(outputFile) - 2 * KEPT));
            out.keep(new String(written.readNBytes(KEPT), UTF_8));
        }
        outputFile.toFile().delete();
    }
}
