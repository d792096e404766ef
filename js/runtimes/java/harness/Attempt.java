package stepladder;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** One run of a program, on a thread and in a class loader of its own. */
final class Attempt {
    private static final long STACK_BYTES = 64 << 20;
    private static final long NANOSECONDS_TO_STOP = 2_000_000_000;
    private static final int SAMPLES = 40;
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
    private final Thread waiter = Thread.currentThread();
    /** The program's line at even steps through its time. */
    private final int[] samples = new int[SAMPLES];
    private boolean hasBegun;
    private volatile boolean isOver;
    /** The name of what ended it, if that was a failure. */
    private volatile String failure;
    private volatile String message = "";
    private volatile int line;

    Attempt(Build build, Entry entry, Job job, boolean records) {
        Thread thread = new Thread(null, () -> run(build.new Loader(), entry, job), "main", STACK_BYTES);
        thread.setDaemon(true);
        recorder = records ? new Recorder(thread, job.steps) : null;
        String input = entry.isSolution() ? "" : job.input;
        streams = new Streams(input, build.hasFiles, records ? recorder::printed : text -> {});
        Locale.setDefault(Locale.US);
        Host.serve(this);
        if (reserve == null) reserve = new byte[RESERVE_BYTES];
        long start = System.nanoTime();
        thread.start();
        for (int taken = 0; taken < SAMPLES; taken++) {
            if (endsBy(start + (long) (job.seconds * 1e9 * (taken + 1) / SAMPLES))) break;
            samples[taken] = lineOf(thread);
        }
        milliseconds = (System.nanoTime() - start) / 1_000_000;
        boolean isLate = !isOver;
        if (isLate) reserve = null;
        Host.stop();
        thread.interrupt();
        isStuck = !endsBy(System.nanoTime() + NANOSECONDS_TO_STOP);
        Recorder.release();
        if (isLate) timedOut();
        else conclude();
        if (entry.isSolution() && ending.equals("exit") && returned == null) returned = "exit()";
    }

    /** Unlike `join`, it needs no lock that the program could hold. */
    private boolean endsBy(long deadline) {
        while (!isOver && deadline - System.nanoTime() > 0) LockSupport.parkNanos(deadline - System.nanoTime());
        return isOver;
    }

    private static int lineOf(Thread thread) {
        try {
            return Build.line(thread.getStackTrace());
        } catch (OutOfMemoryError filledByProgram) {
            return 0;
        }
    }

    private void run(ClassLoader loader, Entry entry, Job job) {
        // A program can call its own thread's `run`, and must not be taken for over when that returns.
        if (hasBegun) return;
        hasBegun = true;
        try {
            Throwable thrown = enter(loader, entry, job);
            if (thrown != null && !Host.isStopped()) describe(thrown);
        } catch (Throwable undescribed) {
            // Its name has been kept.
        } finally {
            isOver = true;
            LockSupport.unpark(waiter);
        }
    }

    /** Returns what the program throws, or null. */
    private Throwable enter(ClassLoader loader, Entry entry, Job job) {
        Runnable calling = recorder != null && entry.isSolution() ? recorder::callingSolution : () -> {};
        try {
            if (!job.before.isEmpty()) entry.call(loader, job.before, calling);
            Object result = entry.call(loader, job.input, calling);
            if (entry.isSolution()) returned = String.valueOf(result);
            return null;
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            return wrapper.getCause() == null ? wrapper : wrapper.getCause();
        } catch (Throwable other) {
            return other;
        }
    }

    /** On the program's thread and in its time, since an exception's methods may be the program's own. */
    private void describe(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) reserve = null;
        failure = thrown.getClass().getSimpleName();
        line = Build.line(thrown.getStackTrace());
        // The JVM explains a null by the code that gave it, which may be the recorder's.
        String whole = Objects.toString(thrown.getMessage(), "").replaceAll(" because .*stepladder\\..*", "");
        message = whole.substring(0, Math.min(whole.length(), MOST_MESSAGE));
    }

    void exited(int status) {
        if (status != 0) {
            failure = "exit";
            message = "" + status;
            line = lineOf(Thread.currentThread());
        } else if (recorder != null) {
            recorder.tape.end("");
        }
    }

    private void timedOut() {
        ending = "time-out";
        if (streams.isFlood()) streams.notes.put("flood", 0);
        error = Map.of("name", "time-out", "message", "", "line", samples[SAMPLES - 1]);
        if (recorder != null) recorder.tape.end("!");
    }

    private void conclude() {
        if (recorder != null && recorder.tape.isCut()) returned = "";
        if (failure == null) return;
        ending = failure.equals("OutOfMemoryError") ? "memory" : "crash";
        error = Map.of("name", failure, "message", message, "line", line);
        if (recorder != null) recorder.failed(failure, message);
    }

    /** The line that has over half of a time-out's samples, or 0. */
    private int busiestLine() {
        if (!ending.equals("time-out")) return 0;
        return Arrays.stream(samples)
                .filter(each -> Arrays.stream(samples).filter(other -> other == each).count() > SAMPLES / 2)
                .findAny()
                .orElse(0);
    }

    Map<String, Object> reply() {
        Map<String, Object> reply = new LinkedHashMap<>();
        reply.put("ending", ending);
        reply.put("stdout", streams.out.text());
        reply.put("stderr", streams.err.text());
        reply.put("returned", returned);
        reply.put("error", error);
        reply.put("readInput", streams.wasRead());
        reply.put("busiestLine", busiestLine());
        reply.put("notes", streams.notes.entrySet().stream()
                .map(note -> Map.of("kind", note.getKey(), "line", note.getValue()))
                .collect(Collectors.toList()));
        reply.put("ms", milliseconds);
        reply.put("isStuck", isStuck);
        reply.put("obstacle", obstacle);
        reply.put("recording", recorder == null ? null : recorder.tape.text());
        return reply;
    }
}
