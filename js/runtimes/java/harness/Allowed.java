package stepladder;

import static java.util.Map.entry;

import java.util.Map;
import java.util.regex.Pattern;

/** All that a program may use of the library. None of it opens a file, starts a thread, reflects or loads code. */
final class Allowed {
    /** Every member of these classes, and of those nested in them. */
    private static final Pattern WHOLE = Pattern.compile("(" + String.join("|",
            "stepladder\\.(Host|Disk|Recorder|Frame|Checked)",
            "java\\.(math|text|time|time\\.(format|temporal)|util\\.(function|regex|stream))\\.\\w+",
            "java\\.(lang|io|util|util\\.concurrent|nio|nio\\.file)\\.\\w*(Exception|Error)",
            "java\\.lang\\.(Appendable|AutoCloseable|Byte|Character|CharSequence|Comparable|Double|Enum|Float|Iterable"
                    + "|Math|Number|Readable|Record|Runnable|Short|StackTraceElement|StrictMath|String|StringBuffer"
                    + "|(Abstract)?StringBuilder|ThreadLocal|Throwable|Void)",
            "java\\.util\\.((Abstract|Sequenced)?(Collection|Map|Set)|(Abstract|AbstractSequential|Array|Linked)?List"
                    + "|(Enum|Hash|LinkedHash|Navigable|Sorted|Tree)(Map|Set)|(Identity|Weak)HashMap|(Array)?Deque"
                    + "|(Abstract|Priority)?Queue|(List|Primitive)?Iterator|(Int|Long|Double)SummaryStatistics"
                    + "|Optional(Int|Long|Double)?|Arrays|Base64|BitSet|(Gregorian)?Calendar|Collections|Comparator"
                    + "|Date|Dictionary|Enumeration|Hashtable|Locale|Objects|(Splittable)?Random|Spliterators?|Stack"
                    + "|StringJoiner|StringTokenizer|Vector)",
            "java\\.util\\.concurrent\\.(Concurrent(Hash|Navigable|SkipList)?Map|ConcurrentSkipListSet"
                    + "|(ConcurrentLinked|(Array|Linked|Priority)?Blocking)(Queue|Deque)|CopyOnWriteArray(List|Set)"
                    + "|Callable|ThreadLocalRandom|TimeUnit)",
            "java\\.util\\.concurrent\\.atomic\\.(Atomic(Boolean|Integer|Long|Reference)(Array)?"
                    + "|(Long|Double)(Adder|Accumulator))",
            "java\\.io\\.((Buffered|ByteArray|Data|Filter|Pushback)?(Input|Output)Stream|Data(Input|Output)"
                    + "|(Buffered|CharArray|Filter|InputStream|LineNumber|OutputStream|Pushback|String)?(Reader|Writer)"
                    + "|Closeable|Flushable|StreamTokenizer)",
            "java\\.nio\\.((Char|Int|Long)?Buffer|charset\\.(Charset|StandardCharsets)|file\\.StandardOpenOption)",
            "java\\.awt\\.(Point|geom\\.Point2D)") + ")(\\$\\w+)*");

    private static final String METHODS = "\\w+";
    private static final String ON_A_STREAM = "<init>\\(java\\.io\\.(OutputStream|PrintStream|Writer)";

    /** Of these, the members that match. A pattern is a name, and may go on into the parameters. */
    private static final Map<String, String> PARTS = Map.ofEntries(
            entry("java.lang.Object", "<init>|clone|equals|getClass|hashCode|toString"),
            entry("java.lang.Class", "cast|desiredAssertionStatus|getComponentType|getEnumConstants"
                    + "|get(Simple|Type)?Name|isArray|isInstance|toString"),
            entry("java.lang.System", "in|out|err|set(In|Out|Err)|arraycopy|currentTimeMillis|nanoTime|gc"
                    + "|identityHashCode|lineSeparator"),
            entry("java.lang.Runtime", "getRuntime|(free|max|total)Memory|availableProcessors|gc"),
            entry("java.lang.Thread", "<init>|run|join|sleep|yield|currentThread|interrupt(ed)?|is(Alive|Interrupted)"
                    + "|get(Name|StackTrace)|set(Daemon|Name|Priority|UncaughtExceptionHandler)"),
            entry("java.lang.IO", "print(ln)?"),
            entry("java.lang.reflect.Array", "newInstance|getLength"),
            // Their getters read the system's properties.
            entry("java.lang.Boolean", "<init>|(?!get)\\w+"),
            entry("java.lang.Integer", "<init>|(?!get)\\w+"),
            entry("java.lang.Long", "<init>|(?!get)\\w+"),
            entry("java.nio.ByteBuffer", "(?!allocateDirect)\\w+"),
            entry("java.util.random.RandomGenerator", "next\\w+|ints|longs|doubles"),
            // Their other constructors open a file.
            entry("java.io.PrintStream", METHODS + "|" + ON_A_STREAM),
            entry("java.io.PrintWriter", METHODS + "|" + ON_A_STREAM),
            entry("java.util.Formatter",
                    METHODS + "|" + ON_A_STREAM + "|<init>\\((\\)|java\\.lang\\.Appendable|java\\.util\\.Locale)"),
            entry("java.util.Scanner", METHODS + "|<init>\\(java\\.(io\\.InputStream|lang\\.(Readable|String))"),
            // These are only names, to be given to the `Disk`.
            entry("java.io.File", "<init>|compareTo|getName|getPath|separator(Char)?|toPath|toString"),
            entry("java.io.FileDescriptor", "in|out|err"),
            entry("java.nio.file.Path", "of\\(java\\.lang\\.String|toFile|toString"),
            entry("java.nio.file.Paths", "get\\(java\\.lang\\.String"),
            // What javac links lambdas, records and switches with. A program that calls one itself has no `Lookup`
            // to give it, and no means to invoke what it returns.
            entry("java.lang.invoke.LambdaMetafactory", "metafactory|altMetafactory"),
            entry("java.lang.invoke.SerializedLambda", "get\\w+"),
            entry("java.lang.runtime.ObjectMethods", "bootstrap"),
            entry("java.lang.runtime.SwitchBootstraps", "typeSwitch|enumSwitch"));

    /** `member` is a field's name, or a method's with its parameters, as in `<init>(java.lang.String,int)`. */
    static boolean has(String owner, String member) {
        if (!PARTS.containsKey(owner)) return WHOLE.matcher(owner).matches();
        return member.matches("(" + PARTS.get(owner) + ")([(,)].*)?");
    }
}
