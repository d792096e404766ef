package stepladder;

/** Arithmetic that wraps as Java's does, and records when it has. */
public final class Checked {
    public static int result(int left, char operator, int right) {
        long exact = result((long) left, operator, (long) right);
        if (exact != (int) exact) Recorder.overflow(left, operator, right);
        return (int) exact;
    }

    public static long result(long left, char operator, long right) {
        try {
            if (operator == '+') return Math.addExact(left, right);
            return operator == '-' ? Math.subtractExact(left, right) : Math.multiplyExact(left, right);
        } catch (ArithmeticException overflow) {
            Recorder.overflow(left, operator, right);
            return operator == '+' ? left + right : operator == '-' ? left - right : left * right;
        }
    }

    /** For an assignment such as `+=`, which works out its result itself. */
    public static int operand(int left, char operator, int right) {
        result(left, operator, right);
        return right;
    }

    public static long operand(long left, char operator, long right) {
        result(left, operator, right);
        return right;
    }
}
