package stepladder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works through the plan of a handed-out file, and writes down each run for the page. The page gives the verdict. */
public final class Batch {
    private static final long MILLISECONDS_FOR_SUITE = 20_000;
    private static final long MILLISECONDS_TO_SHRINK = 10_000;
    private static final int MOST_TIME_OUTS = 2;
    /** The plan gives more than this to a puzzle on which a right program may be slow. */
    private static final double SECONDS_IF_EASY = 2;
    private static final double SECONDS_TO_RECORD = 30;
    private static final int STEPS_IF_STUCK = 200_000;
    private static final int CASES_BETWEEN_REPORTS = 50;
    private static final int MOST_SHOWN = 600;

    /** A job's request, followed by its key, its right answer, and how many of the `smaller` cases are smaller. */
    private static final class Case {
        final Job job;
        final String key;
        final String expected;
        final int rank;

        Case(String[] request) {
            job = Job.of(request);
            key = request[6];
            expected = request[7];
            rank = Integer.parseInt(request[8]);
        }
    }

    private final PrintStream console = new PrintStream(System.out, true, UTF_8);
    private final Map<String, String> words = new HashMap<>();
    private final Map<String, List<Case>> cases = new HashMap<>();
    private final Writer results = Files.newBufferedWriter(Path.of("results"), UTF_8);
    private String[] preparation;
    private int steps;
    private Program program;
    private boolean isStuck;
    private boolean isEndless;
    /** The puzzle that the page is to try first, if a smaller one fails than the suite's. */
    private String shrunk = "";

    private Batch() throws IOException {
        try (BufferedReader plan = Files.newBufferedReader(Path.of("plan"), UTF_8)) {
            for (String[] request = Wire.request(plan); request != null; request = Wire.request(plan)) {
                if (request[0].equals("heading")) results.write(request[1]);
                else if (request[0].equals("word")) words.put(request[1], request[2]);
                else if (request[0].equals("steps")) steps = Integer.parseInt(request[1]);
                else if (request[0].equals("prepare")) preparation = request;
                else cases.computeIfAbsent(request[0], name -> new ArrayList<>()).add(new Case(request));
            }
        }
    }

    public static void main(String[] arguments) {
        PrintStream errors = System.err;
        try {
            new Batch().check();
            Runtime.getRuntime().halt(0);
        } catch (Throwable failure) {
            failure.printStackTrace(errors);
            Runtime.getRuntime().halt(1);
        }
    }

    private void say(String word, Object... values) {
        console.println(String.format(words.get(word), values));
    }

    private void check() throws Exception {
        say("compiling");
        program = new Program(preparation[1], preparation[2]);
        Wire.reply(results, program.reply());
        for (Map<String, Object> error : program.errors) {
            if (error.containsKey("line")) say("compile-error", error.get("line"), error.get("message"));
            else console.println(error.get("message"));
        }
        if (program.canRun()) judgeAndRecord();
        Wire.reply(results, Map.of("isWhole", true, "shrunk", shrunk));
    }

    private void judgeAndRecord() throws Exception {
        Case failure = judge();
        say("recording");
        for (Case probe : cases.get("probe")) {
            if (isStuck || run(probe, probe.job).ending.equals("time-out")) break;
        }
        if (failure == null && program.solution != null) failure = callTwice();
        if (failure != null) record(failure);
        for (Case extra : cases.getOrDefault("extra", List.of())) record(extra);
    }

    private Attempt run(Case which, Job job) throws Exception {
        return write(which, job, attempt(job));
    }

    private Attempt attempt(Job job) throws Exception {
        Attempt attempt = program.run(job);
        isStuck |= attempt.isStuck;
        return attempt;
    }

    private Attempt write(Case which, Job job, Attempt attempt) throws IOException {
        Map<String, Object> reply = attempt.reply();
        reply.put("key", which.key);
        reply.put("isRecorded", job.steps > 0);
        reply.put("isWrong", job.steps == 0 && !attempt.ending.equals("time-out") && !isRight(which, attempt));
        Wire.reply(results, reply);
        return attempt;
    }

    private void record(Case which) throws Exception {
        int most = isEndless ? STEPS_IF_STUCK : steps;
        if (!isStuck) run(which, new Job(which.job.input, which.job.before, most, SECONDS_TO_RECORD));
    }

    private static String answer(Attempt attempt) {
        return attempt.returned != null ? attempt.returned : attempt.streams.out.text().strip();
    }

    private static boolean isRight(Case which, Attempt attempt) {
        return attempt.ending.equals("exit") && answer(attempt).equals(which.expected);
    }

    /** Returns the first case that fails. A time-out fails only an easy one. */
    private Case judge() throws Exception {
        List<Case> suite = cases.get("case");
        int tried = 0;
        int timeOuts = 0;
        long spent = 0;
        for (Case each : suite) {
            if (isStuck || timeOuts == MOST_TIME_OUTS || spent > MILLISECONDS_FOR_SUITE) break;
            if (tried++ % CASES_BETWEEN_REPORTS == 0) say("progress", tried, suite.size());
            Attempt attempt = run(each, each.job);
            boolean isEasy = each.job.seconds <= SECONDS_IF_EASY;
            // A cold start or a busy machine is not the program's fault.
            if (attempt.ending.equals("time-out") && isEasy && !isStuck) attempt = run(each, each.job);
            spent += attempt.milliseconds;
            if (attempt.ending.equals("time-out") && !isEasy) {
                timeOuts++;
            } else if (!isRight(each, attempt)) {
                isEndless = attempt.ending.equals("time-out");
                say("failed", tried);
                return shrink(each, attempt);
            }
        }
        int passed = tried - timeOuts;
        say(passed == suite.size() ? "passed" : "partly-passed", passed, suite.size());
        return null;
    }

    /** Shows and returns the smallest case that fails in the same way. */
    private Case shrink(Case failure, Attempt first) throws Exception {
        long deadline = System.currentTimeMillis() + MILLISECONDS_TO_SHRINK;
        for (Case each : cases.getOrDefault("smaller", List.of()).subList(0, isEndless ? 0 : failure.rank)) {
            if (isStuck || System.currentTimeMillis() > deadline) break;
            Attempt attempt = attempt(each.job);
            // A run that cannot be stopped would leave nothing recorded.
            if (attempt.ending.equals("time-out")) break;
            if (isRight(each, attempt) || !attempt.ending.equals(first.ending)) continue;
            say("shrunk");
            show(each, write(each, each.job, attempt));
            shrunk = each.job.input;
            return each;
        }
        show(failure, first);
        return failure;
    }

    private Case callTwice() throws Exception {
        for (Case each : cases.get("twice")) {
            if (isStuck) break;
            Attempt attempt = run(each, each.job);
            if (isRight(each, attempt)) continue;
            say("failed-twice");
            console.print(each.job.before);
            say("second-call");
            show(each, attempt);
            return each;
        }
        return null;
    }

    private void show(Case which, Attempt attempt) {
        String input = which.job.input;
        console.print(input.length() <= MOST_SHOWN ? input : input.substring(0, input.indexOf('\n')) + "\n...\n");
        say("expected", which.expected);
        Map<String, Object> error = attempt.error;
        if (attempt.ending.equals("time-out")) say("time-out", Math.round(which.job.seconds));
        else if (error != null) say("crashed", error.get("line"), error.get("name") + " " + error.get("message"));
        else say("got", answer(attempt));
    }
}
