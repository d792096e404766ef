package stepladder;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A learner's program: compiled once to be judged, and once more to be recorded. */
final class Program {
    /** Generous, so that a busy machine finds the same shape as an idle one. */
    private static final double SECONDS_FOR_SAMPLE = 5;
    private static final Map<String, Program> LISTINGS = new HashMap<>();

    List<Map<String, Object>> errors;
    /** Null unless it can be called alone. */
    Entry solution;
    private final Syntax syntax;
    private Entry entry;
    private Build plain;
    private Build recorded;

    /** `sample` is a small puzzle, on which the program is tried to learn its shape. */
    Program(String source, String sample) throws Exception {
        this(source);
        if (errors.isEmpty()) learnShape(new Job(sample, "", 0, SECONDS_FOR_SAMPLE));
    }

    private Program(String source) throws IOException {
        Build original = new Build(source);
        syntax = new Syntax(source, original.task);
        if (original.errors().isEmpty()) original.task.analyze();
        errors = original.errors();
        if (!errors.isEmpty()) return;
        Edits edits = new Edits();
        new Guards(syntax, edits).rewrite();
        plain = Build.of(edits.applyTo(source));
        errors = plain.errors();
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
        return Map.of("errors", errors, "hasSolution", solution != null);
    }

    private Build recorded() throws IOException {
        if (recorded != null) return recorded;
        Edits edits = new Edits();
        // Where two passes wrap the same tree, the earlier one's is the outer.
        Globals globals = new Globals(syntax, edits);
        Steps steps = new Steps(syntax, edits, globals);
        Stores stores = new Stores(syntax, edits, globals, steps);
        for (Rewriter pass :
                List.of(globals, steps, new Guards(syntax, edits), stores, new Arithmetic(syntax, edits))) {
            pass.rewrite();
        }
        return recorded = Build.of(edits.applyTo(syntax.source));
    }

    /** Why the program cannot be recorded, or null. It is then still judged. */
    private String obstacle() throws IOException {
        try {
            List<Map<String, Object>> faults = recorded().errors();
            return faults.isEmpty() ? null : "line " + faults.get(0).get("line") + ": " + faults.get(0).get("message");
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
