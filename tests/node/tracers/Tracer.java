// Runs Java listings under JDI. index.js says what goes in and what comes out.
// Each argument is a job: the folder of its Main.java, the file of its input and its stops, with commas between.
import com.sun.jdi.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import javax.tools.ToolProvider;

public class Tracer {
    /** The program under the debugger. A class loader for each job spares starting a JVM for each. */
    public static class Launcher {
        public static void main(String[] jobs) throws Exception {
            for (String job : jobs) {
                String[] parts = job.split(",");
                System.setIn(new FileInputStream(parts[1]));
                System.setOut(new PrintStream(parts[1] + ".output"));
                var loader = new URLClassLoader(new URL[] {Path.of(parts[0]).toUri().toURL()});
                loader.loadClass("Main").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            }
        }
    }

    /** A line that has begun, and the variables that were in scope on it. */
    record Running(int line, Map<String, String> variables) {}

    static final byte GOTO = (byte) 0xa7;
    static final Map<Integer, Running> running = new HashMap<>();
    static List<String> stops, seen;

    public static void main(String[] jobs) throws Exception {
        for (String folder : Stream.of(jobs).map(job -> job.split(",")[0]).distinct().toList()) {
            String source = Path.of(folder, "Main.java").toString();
            if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-g", "-proc:none", source) != 0) System.exit(1);
        }
        var connector = Bootstrap.virtualMachineManager().defaultConnector();
        var arguments = connector.defaultArguments();
        arguments.get("options").setValue("-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp .");
        arguments.get("main").setValue("Tracer$Launcher " + String.join(" ", jobs));
        VirtualMachine machine = connector.launch(arguments);
        ClassPrepareRequest loaded = machine.eventRequestManager().createClassPrepareRequest();
        loaded.addClassFilter("Main");
        loaded.enable();

        List<List<String>> all = new ArrayList<>();
        while (true) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent prepared) {
                    stops = Stream.of(jobs[all.size()].split(",")).skip(2).toList();
                    all.add(seen = new ArrayList<>());
                    watch(prepared.referenceType(), machine.eventRequestManager());
                } else if (event instanceof LocatableEvent at) {
                    reach(at.thread(), at instanceof BreakpointEvent ? at.location().lineNumber() : 0);
                } else if (event instanceof VMDisconnectEvent) {
                    machine.process().getErrorStream().transferTo(System.err);
                    System.out.println(all);
                    System.exit(machine.process().waitFor());
                }
            }
            events.resume();
        }
    }

    static void watch(ReferenceType main, EventRequestManager requests) throws Exception {
        requests.deleteAllBreakpoints();
        requests.deleteEventRequests(requests.methodExitRequests());
        if (stops.isEmpty()) return;
        for (Method method : main.methods()) {
            List<Location> starts = method.allLineLocations();
            if (starts.stream().noneMatch(start -> stops.contains("" + start.lineNumber()))) continue;
            for (Location start : starts) requests.createBreakpointRequest(start).enable();
        }
        MethodExitRequest exits = requests.createMethodExitRequest();
        exits.addClassFilter(main);
        exits.enable();
    }

    /** A call begins this line, or with 0, returns. */
    static void reach(ThreadReference thread, int line) throws Exception {
        int depth = thread.frameCount();
        Running before = running.remove(depth);
        if (before != null && before.line != line) seen.add(snapshot(thread, before, line));
        if (!stops.contains("" + line)) return;
        Location start = thread.frame(0).location();
        Running now = new Running(line, locals(thread.frame(0)));
        // A `continue` is done at once, and the loop may move on before another line begins.
        if (start.method().bytecodes()[(int) start.codeIndex()] == GOTO) seen.add(snapshot(thread, now, 0));
        else running.put(depth, now);
    }

    static String snapshot(ThreadReference thread, Running before, int next) throws Exception {
        ReferenceType main = thread.frame(0).location().declaringType();
        Deque<String> stack = new ArrayDeque<>();
        for (StackFrame frame : thread.frames()) {
            if (!frame.location().declaringType().equals(main)) break;
            // The last line of a block takes the block's variables with it.
            Map<String, String> variables = stack.isEmpty() ? before.variables : new HashMap<>();
            variables.putAll(locals(frame));
            int line = stack.isEmpty() ? before.line : frame.location().lineNumber();
            String name = frame.location().method().name();
            stack.push(object(Map.of("name", quoted(name), "line", "" + line, "variables", object(variables))));
        }
        Map<String, String> globals = new HashMap<>();
        main.getValues(main.fields()).forEach((field, value) -> globals.put(field.name(), written(value)));
        return object(Map.of("stack", stack.toString(), "globals", object(globals), "next", "" + next));
    }

    static Map<String, String> locals(StackFrame frame) throws Exception {
        Map<String, String> locals = new HashMap<>();
        frame.getValues(frame.visibleVariables()).forEach((local, value) -> locals.put(local.name(), written(value)));
        return locals;
    }

    static String written(Value value) {
        if (value instanceof ArrayReference array) return list(array.getValues());
        if (!(value instanceof ObjectReference object)) return quoted(String.valueOf(value));
        ReferenceType type = object.referenceType();
        if (type.name().equals("java.lang.Integer")) return written(field(object, "value"));
        if (type.name().equals("java.util.ArrayList")) {
            int size = ((IntegerValue) field(object, "size")).value();
            return list(((ArrayReference) field(object, "elementData")).getValues().subList(0, size));
        }
        if (!type.name().startsWith("Main$")) return quoted(type.name());
        var values = object.getValues(type.fields());
        Stream<String> fields = type.fields().stream().map(field -> field.name() + "=" + values.get(field));
        return quoted(type.name().substring("Main$".length()) + fields.toList());
    }

    static Value field(ObjectReference object, String name) {
        return object.getValue(object.referenceType().fieldByName(name));
    }

    static String list(List<Value> items) {
        return items.stream().map(Tracer::written).toList().toString();
    }

    static String object(Map<String, String> members) {
        Stream<String> pairs = members.entrySet().stream().map(each -> quoted(each.getKey()) + ":" + each.getValue());
        return pairs.collect(Collectors.joining(",", "{", "}"));
    }

    static String quoted(String text) {
        return '"' + text + '"';
    }
}
