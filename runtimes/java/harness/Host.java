package stepladder;

import java.io.File;
import java.io.FileDescriptor;
import java.nio.file.Path;

/** What a guarded program calls in place of the system. */
public final class Host {
    /** Ends a program. One that catches it gets another at its next loop or call. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, true);
        }
    }

    private static volatile Attempt attempt;
    private static volatile boolean isStopped;

    static void serve(Attempt next) {
        attempt = next;
        isStopped = false;
    }

    static Stop stop() {
        isStopped = true;
        return new Stop();
    }

    static boolean isStopped() {
        return isStopped;
    }

    public static void tick() {
        if (isStopped) throw new Stop();
    }

    public static void exit(int status) {
        tick();
        attempt.exited(status);
        throw stop();
    }

    public static String reading(String file) {
        return attempt.streams.inputFile(!file.equals("/dev/stdin")).toString();
    }

    public static File reading(File file) {
        return new File(reading(file.getPath()));
    }

    public static Path reading(Path file) {
        return Path.of(reading(file.toString()));
    }

    public static String reading(FileDescriptor standard) {
        return reading("/dev/stdin");
    }

    public static String writing(String file) {
        return attempt.streams.outputFile(!file.equals("/dev/stdout")).toString();
    }

    public static File writing(File file) {
        return new File(writing(file.getPath()));
    }

    public static Path writing(Path file) {
        return Path.of(writing(file.toString()));
    }

    public static String writing(FileDescriptor standard) {
        return writing("/dev/stdout");
    }
}
