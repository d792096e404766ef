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
import java.util.regex.Pattern;

/**
 * Works through the plan of a handed-out file, and writes down each run. It gives no verdict: the page's judge rules on
 * those runs, and a run that it finds missing leaves the check incomplete.
 */
public final class Batch {
    private static final long MILLISECONDS_TO_SHRINK = 10_000;
    /** The judge wants a slow run to stand between two timings of our listing, and a time-out to do so twice. */
    private static final int RUNS_IF_SLOW = 2;
    /** A run is no evidence if the timing after it has grown by this much more than its own time was stretched. */
    private static final double STEADY = 1.25;
    private static final int MOST_RUNS = 6;
    private static final int CASES_BETWEEN_REPORTS = 50;
    private static final int MOST_SHOWN = 600;
    private static final String ANYWHERE = "(?!\\.?\\d)";
    private static final String AT_THE_END = "\\D*$";

    /** A job's request, followed by its key and by the fields of a `DebugCase`. */
    private static final class Case {
        final Job job;
        final String key;
        final String expected;
        final double surelyInTime;
        final double stopAt;
        final int rank;

        Case(String[] request) {
            job = Job.of(request);
            key = request[6];
            expected = request[7];
            surelyInTime = Double.parseDouble(request[8]);
            stopAt = Double.parseDouble(request[9]);
            rank = Integer.parseInt(request[10]);
        }

        /** Whether the answer is missing from a `place` in what the run gave. Such a run is worth recording. */
        boolean lacksAnswer(Map<String, Object> run, String place) {
            Object said = run.get("returned") != null ? run.get("returned") : run.get("stdout");
            Pattern answer = Pattern.compile("(?<![-+.\\d])" + expected + place);
            return !run.get("ending").equals("exit") || !answer.matcher(said.toString()).find();
        }
    }

    private final PrintStream console = new PrintStream(System.out, true, UTF_8);
    private final Map<String, String> words = new HashMap<>();
    private final Map<String, List<Case>> cases = new HashMap<>();
    private final Writer results = Files.newBufferedWriter(Path.of("results"), UTF_8);
    private String[] preparation;
    private Program program;
    private boolean isStuck;
    /** The latest timing of our listing, in seconds, or 0. */
    private double pace;
    /** The puzzles that were recorded, which the page is to try first. */
    private final List<String> shrunk = new ArrayList<>();

    private Batch() throws IOException {
        try (BufferedReader plan = Files.newBufferedReader(Path.of("plan"), UTF_8)) {
            for (String[] request = Wire.request(plan); request != null; request = Wire.request(plan)) {
                if (request[0].equals("heading")) results.write(request[1]);
                else if (request[0].equals("word")) words.put(request[1], request[2]);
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

    private List<Case> all(String name) {
        return cases.getOrDefault(name, List.of());
    }

    private void check() throws Exception {
        say("compiling");
        program = new Program(preparation[1], preparation[2]);
        Wire.reply(results, program.reply());
        for (Map<String, Object> error : program.errors) {
            if (error.containsKey("line")) say("compile-error", error.get("line"), error.get("message"));
            else console.println(error.get("message"));
        }
        if (program.canRun()) {
            runCases();
            say("recording");
            for (Case probe : all("probe")) if (isStuck || isStopped(write(probe, probe.job))) break;
            for (Case extra : all("extra")) record(extra, false);
        }
        Wire.reply(results, Map.of("isWhole", true, "shrunk", shrunk));
    }

    private Map<String, Object> run(Job job) throws Exception {
        Attempt attempt = program.run(job);
        isStuck |= attempt.isStuck;
        return attempt.reply();
    }

    private Map<String, Object> write(Case which, Job job) throws Exception {
        Map<String, Object> run = run(job);
        run.put("key", which.key);
        run.put("isRecorded", job.steps > 0);
        Wire.reply(results, run);
        return run;
    }

    private static boolean isStopped(Map<String, Object> run) {
        return run.get("ending").equals("time-out");
    }

    private static long milliseconds(Map<String, Object> run) {
        return (Long) run.get("ms");
    }

    private void record(Case which, boolean isStopped) throws Exception {
        Job limits = all("recording").get(isStopped ? 1 : 0).job;
        if (!isStuck) write(which, new Job(which.job.input, which.job.before, limits.steps, limits.seconds));
    }

    private Map<String, Object> runAndTime(Case which) throws Exception {
        for (int runs = 1, steadyRuns = 0, stretch = 1; ; runs++) {
            double before = pace;
            double seconds = stretch * Math.max(which.stopAt * before, which.job.seconds);
            Map<String, Object> run = write(which, new Job(which.job.input, which.job.before, 0, seconds));
            if (isStuck || !isStopped(run) && milliseconds(run) <= which.surelyInTime) return run;
            Case yardstick = all("yardstick").get(0);
            pace = milliseconds(write(yardstick, yardstick.job)) / 1000.0;
            if (pace < STEADY * stretch * before) steadyRuns++;
            else if (before > 0) stretch *= 2;
            if (steadyRuns == RUNS_IF_SLOW || runs == MOST_RUNS) return run;
        }
    }

    /** Goes on until a case lacks its answer. Other prints may hide a wrong one, so the first doubt is recorded too. */
    private void runCases() throws Exception {
        List<Case> suite = all("case");
        for (int nth = 0; nth < suite.size() && !isStuck; nth++) {
            Case each = suite.get(nth);
            if (!each.job.before.isEmpty() && program.solution == null) continue;
            if (nth % CASES_BETWEEN_REPORTS == 0) say("progress", 100 * nth / suite.size());
            Map<String, Object> run = runAndTime(each);
            boolean hasFailed = each.lacksAnswer(run, ANYWHERE);
            if (!hasFailed && !(shrunk.isEmpty() && each.lacksAnswer(run, AT_THE_END))) continue;
            Case smallest = isStopped(run) ? each : shrink(each, run.get("ending"), hasFailed ? ANYWHERE : AT_THE_END);
            record(smallest, isStopped(run));
            if (smallest.job.before.isEmpty()) shrunk.add(smallest.job.input);
            if (!hasFailed) continue;
            String input = smallest.job.input;
            say(smallest.job.before.isEmpty() ? "lacks-answer" : "lacks-second-answer", smallest.expected);
            console.print(input.length() <= MOST_SHOWN ? input : input.substring(0, input.indexOf('\n')) + "\n...\n");
            return;
        }
    }

    /** The smallest case that lacks its answer and ends in the same way. */
    private Case shrink(Case failure, Object ending, String place) throws Exception {
        long deadline = System.currentTimeMillis() + MILLISECONDS_TO_SHRINK;
        for (Case each : all("smaller").subList(0, failure.rank)) {
            if (isStuck || System.currentTimeMillis() > deadline) break;
            Map<String, Object> run = run(each.job);
            // A run that cannot be stopped would leave nothing recorded.
            if (isStopped(run)) break;
            boolean isAlike = each.lacksAnswer(run, place) && run.get("ending").equals(ending);
            if (isAlike && each.lacksAnswer(write(each, each.job), place)) return each;
        }
        return failure;
    }
}
