package stepladder;

/** As in runtimes/runtime.ts. `before` is empty, and `steps` is 0, where there is none. */
final class Job {
    final String input;
    final String before;
    final int steps;
    final double seconds;

    Job(String input, String before, int steps, double seconds) {
        this.input = input;
        this.before = before;
        this.steps = steps;
        this.seconds = seconds;
    }

    /** From the fields that follow a request's name. */
    static Job of(String[] request) {
        return new Job(request[1], request[2], Integer.parseInt(request[3]), Double.parseDouble(request[4]));
    }
}
