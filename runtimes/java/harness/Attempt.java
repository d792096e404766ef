package stepladder;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** One run of a program, on a thread and in a class loader of its own. */
final class Attempt {
    private static final long STACK_BYTES = 64 << 20;
    private static final long MILLISECONDS_TO_STOP = 2000;
    private static final int MOST_MESSAGE = 300;
    private static final int RESERVE_BYTES = 16 << 20;

    /** Let go when a program may have filled the heap through its static fields, so that its end can still be told. */
    private static byte[] reserve;

    final Streams streams;
    String ending = "exit";
    Map<String, Object> error;
    long milliseconds;
    /** Its thread could not be stopped, so this JVM must run nothing else. */
    boolean isStuck;
    /** Why it has no recording, though one was asked for. */
    String obstacle;
    volatile String returned;
    private final Recorder recorder;
    private volatile Throwable thrown;
    private volatile int status;

    Attempt(Build build, Entry entry, Job job, boolean records) throws IOException, InterruptedException {
        Thread thread = new Thread(null, () -> enter(build.new Loader(), entry, job), "main", STACK_BYTES);
        thread.setDaemon(true);
        recorder = records ? new Recorder(thread, job.steps) : null;
        streams = new Streams(entry.isSolution() ? "" : job.input, records ? recorder::printed : text -> {});
        Host.serve(this);
        if (reserve == null) reserve = new byte[RESERVE_BYTES];
        long start = System.nanoTime();
        thread.start();
        thread.join(Math.max(1, (long) (job.seconds * 1000)));
        milliseconds = (System.nanoTime() - start) / 1_000_000;
        boolean isLate = thread.isAlive();
        if (isLate || thrown instanceof OutOfMemoryError) reserve = null;
        StackTraceElement[] place = thread.getStackTrace();
        Host.stop();
        thread.interrupt();
        thread.join(MILLISECONDS_TO_STOP);
        isStuck = thread.isAlive();
        Recorder.release();
        streams.finish();
        if (isLate) timedOut(place);
        else conclude();
        // Its trace would keep the program's classes, and so all its memory.
        thrown = null;
    }

    private void enter(ClassLoader loader, Entry entry, Job job) {
        Runnable calling = recorder != null && entry.isSolution() ? recorder::callingSolution : () -> {};
        try {
            if (!job.before.isEmpty()) entry.call(loader, job.before, calling);
            Object result = entry.call(loader, job.input, calling);
            if (entry.isSolution()) returned = String.valueOf(result);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            if (!Host.isStopped()) thrown = wrapper.getCause();
        } catch (Throwable other) {
            if (!Host.isStopped()) thrown = other;
        }
    }

    void exited(int status) {
        this.status = status;
        if (status != 0) thrown = new Host.Stop();
        if (recorder != null && status == 0) recorder.tape.end("");
    }

    private void timedOut(StackTraceElement[] place) {
        ending = "time-out";
        if (streams.isFlood()) streams.notes.add("flood");
        error = Map.of("name", "time-out", "message", "", "line", line(place));
        if (recorder != null) recorder.tape.end("!");
    }

    private void conclude() {
        if (recorder != null && recorder.tape.isCut()) returned = "";
        if (thrown == null) return;
        String name = status != 0 ? "exit" : thrown.getClass().getSimpleName();
        String message = status != 0 ? "" + status : thrown.getMessage() == null ? "" : thrown.getMessage();
        // The JVM explains a null by the code that gave it, which may be the recorder's.
        message = message.replaceAll(" because .*stepladder\\..*", "");
        message = message.substring(0, Math.min(message.length(), MOST_MESSAGE));
        ending = thrown instanceof OutOfMemoryError ? "memory" : "crash";
        error = Map.of("name", name, "message", message, "line", line(thrown.getStackTrace()));
        if (recorder != null) recorder.failed(name, message);
    }

    /** The innermost line of the program's, or 0. */
    private static int line(StackTraceElement[] stack) {
        for (StackTraceElement call : stack) if (Build.FILE.equals(call.getFileName())) return call.getLineNumber();
        return 0;
    }

    Map<String, Object> reply() {
        Map<String, Object> reply = new LinkedHashMap<>();
        reply.put("ending", ending);
        reply.put("stdout", streams.out.text());
        reply.put("stderr", streams.err.text());
        reply.put("returned", returned);
        reply.put("error", error);
        reply.put("readInput", streams.wasRead());
        reply.put("notes", streams.notes.stream().map(kind -> Map.of("kind", kind)).collect(Collectors.toList()));
        reply.put("ms", milliseconds);
        reply.put("isStuck", isStuck);
        reply.put("obstacle", obstacle);
        reply.put("recording", recorder == null ? null : recorder.tape.text());
        return reply;
    }
}
