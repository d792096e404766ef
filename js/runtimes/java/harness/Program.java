package stepladder;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A learner's program: compiled once to be judged, and once more to be recorded. */
final class Program {
    /** Generous, so that a busy machine finds the same shape as an idle one. */
    private static final double SECONDS_FOR_SAMPLE = 5;
    private static final Map<String, Program> LISTINGS = new HashMap<>();

    List<Map<String, Object>> errors;
    /** Why it cannot be run here, though it may be right, or null. */
    Map<String, Object> unsupported;
    /** Null unless it can be called alone. */
    Entry solution;
    private final Syntax syntax;
    private boolean namesFiles;
    private Entry entry;
    private Build plain;
    private Build recorded;

    /** `sample` is a small puzzle, on which the program is tried to learn its shape. */
    Program(String source, String sample) throws Exception {
        this(source);
        if (canRun()) learnShape(new Job(sample, "", 0, SECONDS_FOR_SAMPLE));
    }

    private Program(String source) throws IOException {
        Build original = new Build(source);
        syntax = new Syntax(source, original.task);
        if (original.errors().isEmpty()) original.task.analyze();
        errors = original.errors();
        if (!errors.isEmpty()) return;
        Edits edits = new Edits();
        Guards guards = new Guards(syntax, edits);
        guards.rewrite();
        namesFiles = guards.namesFiles;
        Build guarded = Build.of(edits.applyTo(source));
        // Some errors, such as a method that is too large, come only with the making of code.
        if (!guarded.errors().isEmpty()) errors = Build.of(source).errors();
        if (errors.isEmpty()) unsupported = refusal(guarded);
        if (canRun()) plain = guarded;
    }

    boolean canRun() {
        return errors.isEmpty() && unsupported == null;
    }

    /** Null for a rewritten program that may be run. */
    private Map<String, Object> refusal(Build build) throws IOException {
        for (Map<String, Object> fault : build.errors()) {
            return Map.of("name", "javac", "message", fault.get("message"), "line", fault.get("line"));
        }
        Set<String> refused = Links.refusedIn(build);
        return refused.isEmpty() ? null : Refusal.of(syntax, refused);
    }

    /** Whether it turns to standard input when its file is missing, as it would be on a judge. */
    private boolean doesWithoutFiles(Entry main, Job sample) {
        plain.hasFiles = false;
        Attempt attempt = new Attempt(plain, main, sample, false);
        return attempt.ending.equals("exit") && attempt.streams.wasRead();
    }

    /** A `main` that reads the input is judged. One that only tries examples is passed over. */
    private void learnShape(Job sample) throws Exception {
        int header = sample.input.lines().findFirst().orElse("").split(" ").length;
        Entry main = Entry.main(plain);
        solution = Entry.solution(plain, header);
        entry = main != null ? main : solution;
        if (entry == null) {
            String wanted = "main(String[]) or solution(" + "int, ".repeat(header) + "int[][])";
            errors = List.of(Map.of("message", "The program has no method " + wanted + "."));
        }
        if (main != null && namesFiles) plain.hasFiles = !doesWithoutFiles(main, sample);
        if (main == null || solution == null) return;
        Attempt byMain = new Attempt(plain, main, sample, false);
        if (!byMain.streams.wasRead()) {
            entry = solution;
            return;
        }
        // A method that leans on what `main` sets up cannot be called alone.
        Attempt alone = new Attempt(plain, solution, sample, false);
        List<String> printed = Arrays.asList(byMain.streams.out.text().split("\\s+"));
        if (!alone.ending.equals("exit") || !printed.contains(alone.returned)) solution = null;
    }

    Map<String, Object> reply() {
        if (unsupported != null) return Map.of("errors", errors, "unsupported", unsupported);
        return Map.of("errors", errors, "hasSolution", solution != null);
    }

    private Build buildRecorded() throws IOException {
        Edits edits = new Edits();
        // Where two passes wrap the same tree, the earlier one's is the outer.
        Globals globals = new Globals(syntax, edits);
        Steps steps = new Steps(syntax, edits, globals);
        Stores stores = new Stores(syntax, edits, globals, steps);
        Guards guards = new Guards(syntax, edits);
        List.of(globals, steps, guards, stores, new Subscripts(syntax, edits), new Arithmetic(syntax, edits))
                .forEach(Rewriter::rewrite);
        return Build.of(edits.applyTo(syntax.source));
    }

    /** Why the program cannot be recorded, or null. It is then still judged. */
    private String obstacle() throws IOException {
        if (recorded != null) return null;
        try {
            Build build = buildRecorded();
            Map<String, Object> fault = refusal(build);
            if (fault != null) {
                return "line " + fault.get("line") + ": " + fault.get("name") + " " + fault.get("message");
            }
            build.hasFiles = plain.hasFiles;
            recorded = build;
            return null;
        } catch (RuntimeException unforeseen) {
            return unforeseen.toString();
        }
    }

    private static Attempt runListing(Job job) throws Exception {
        if (!LISTINGS.containsKey(job.listing)) LISTINGS.put(job.listing, new Program(job.listing));
        Build build = LISTINGS.get(job.listing).plain;
        return new Attempt(build, Entry.main(build), new Job(job.input, "", 0, job.seconds), false);
    }

    Attempt run(Job job) throws Exception {
        if (!job.listing.isEmpty()) return runListing(job);
        if (solution == null) job = new Job(job.input, "", job.steps, job.seconds);
        String obstacle = job.steps > 0 ? obstacle() : null;
        boolean records = job.steps > 0 && obstacle == null;
        Attempt attempt =
                new Attempt(records ? recorded : plain, job.before.isEmpty() ? entry : solution, job, records);
        attempt.obstacle = obstacle;
        return attempt;
    }
}
