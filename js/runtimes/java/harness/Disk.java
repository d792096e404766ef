package stepladder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UnsupportedEncodingException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Stands in for the library's ways to open a file, under the same names. No real file is behind any of them. */
public final class Disk {
    public static class FileInputStream extends FilterInputStream {
        public FileInputStream(Object file) throws FileNotFoundException {
            super(reading(file));
        }

        public FileInputStream(FileDescriptor standard) {
            super(Host.streams().in);
        }
    }

    public static class FileReader extends InputStreamReader {
        public FileReader(Object file, Object... options) throws FileNotFoundException {
            super(reading(file), UTF_8);
        }

        public FileReader(FileDescriptor standard) {
            super(Host.streams().in, UTF_8);
        }
    }

    public static class FileOutputStream extends FilterOutputStream {
        public FileOutputStream(Object file, Object... options) throws FileNotFoundException {
            super(writing(file));
        }

        public FileOutputStream(FileDescriptor standard) {
            super(Host.streams().writing(standard));
        }

        @Override
        public void write(byte[] bytes, int start, int count) throws IOException {
            out.write(bytes, start, count);
        }
    }

    public static class FileWriter extends OutputStreamWriter {
        public FileWriter(Object file, Object... options) throws IOException {
            super(writing(file), UTF_8);
        }

        public FileWriter(FileDescriptor standard) {
            super(Host.streams().writing(standard), UTF_8);
        }
    }

    // These take the arguments of a constructor, such as a `Scanner`'s, and so must throw what it does.

    public static InputStream reading(Object file, Object... options) throws FileNotFoundException {
        return Host.streams().reading(file);
    }

    public static OutputStream writing(Object file) throws FileNotFoundException {
        return Host.streams().writing(file);
    }

    public static OutputStream writing(Object file, Object charset)
            throws FileNotFoundException, UnsupportedEncodingException {
        return writing(file);
    }

    /** A program that asks first is told what a judge would tell it. */
    public static boolean exists(Object file) {
        return false;
    }

    public static InputStream newInputStream(Path file, Object... options) throws IOException {
        return reading(file);
    }

    public static BufferedReader newBufferedReader(Path file, Object... options) throws IOException {
        return new BufferedReader(new FileReader(file));
    }

    public static byte[] readAllBytes(Path file) throws IOException {
        return reading(file).readAllBytes();
    }

    public static String readString(Path file, Object... options) throws IOException {
        return new String(readAllBytes(file), UTF_8);
    }

    public static Stream<String> lines(Path file, Object... options) throws IOException {
        return readString(file).lines();
    }

    public static List<String> readAllLines(Path file, Object... options) throws IOException {
        return lines(file).collect(Collectors.toList());
    }

    public static OutputStream newOutputStream(Path file, Object... options) throws IOException {
        return writing(file);
    }

    public static BufferedWriter newBufferedWriter(Path file, Object... options) throws IOException {
        return new BufferedWriter(new FileWriter(file));
    }

    public static Path write(Path file, byte[] bytes, Object... options) throws IOException {
        writing(file).write(bytes);
        return file;
    }

    public static Path write(Path file, Iterable<? extends CharSequence> lines, Object... options) throws IOException {
        for (CharSequence line : lines) writeString(file, line + "\n");
        return file;
    }

    public static Path writeString(Path file, CharSequence text, Object... options) throws IOException {
        return write(file, text.toString().getBytes(UTF_8));
    }
}
