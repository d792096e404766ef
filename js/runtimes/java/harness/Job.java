package stepladder;

/** As in js/runtimes/runtime.ts. `before` and `listing` are empty, and `steps` is 0, where there is none. */
final class Job {
    final String input;
    final String before;
    final int steps;
    final double seconds;
    final String listing;

    Job(String input, String before, int steps, double seconds) {
        this(input, before, steps, seconds, "");
    }

    Job(String input, String before, int steps, double seconds, String listing) {
        this.input = input;
        this.before = before;
        this.steps = steps;
        this.seconds = seconds;
        this.listing = listing;
    }

    /** From the fields that follow a request's name. */
    static Job of(String[] fields) {
        return new Job(fields[1], fields[2], Integer.parseInt(fields[3]), Double.parseDouble(fields[4]), fields[5]);
    }
}
