package stepladder;

import java.util.Map;

/** What a guarded program calls in place of the system. */
public final class Host {
    /** Ends a program. One that catches it gets another at its next loop or call. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, true);
        }
    }

    /** Baekjoon defines the first two, and programs ask for them to choose between a file and standard input. */
    private static final Map<String, String> PROPERTIES = Map.of("ONLINE_JUDGE", "1", "BOJ", "1",
            "line.separator", "\n", "file.separator", "/", "path.separator", ":", "file.encoding", "UTF-8",
            "java.version", System.getProperty("java.version"), "os.name", "Linux", "user.dir", ".", "user.name", "");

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

    static Streams streams() {
        return attempt.streams;
    }

    public static String getProperty(String key) {
        return PROPERTIES.get(key);
    }

    public static String getProperty(String key, String otherwise) {
        return PROPERTIES.getOrDefault(key, otherwise);
    }

    public static String getenv(String name) {
        return null;
    }

    public static Map<String, String> getenv() {
        return Map.of();
    }

    /** The library's `IO` would keep the first run's reader. */
    public static String readln() {
        return streams().nextLine();
    }

    public static String readln(String prompt) {
        System.out.print(prompt);
        return readln();
    }
}
