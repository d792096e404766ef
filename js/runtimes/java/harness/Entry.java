package stepladder;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A method by which a program is entered: its `main` or its `solution`. */
final class Entry {
    private final String owner;
    private final String name;
    private final Class<?>[] parameters;

    private Entry(Method method) {
        owner = method.getDeclaringClass().getName();
        name = method.getName();
        parameters = method.getParameterTypes();
    }

    static Entry main(Build build) throws ClassNotFoundException {
        Entry usual = find(build, "main", List.of(String[].class), "Main");
        return usual != null ? usual : find(build, "main", List.of(), "Main");
    }

    /** It takes the `header` numbers of a puzzle's first line, and then its other lines as rows. */
    static Entry solution(Build build, int header) throws ClassNotFoundException {
        List<Class<?>> parameters = new ArrayList<>(Collections.nCopies(header, int.class));
        parameters.add(int[][].class);
        return find(build, "solution", parameters, "Solution");
    }

    private static Entry find(Build build, String name, List<Class<?>> parameters, String likeliest)
            throws ClassNotFoundException {
        ClassLoader loader = build.new Loader();
        Entry found = null;
        for (String owner : build.classes.keySet()) {
            Class<?> type = loader.loadClass(owner);
            for (Method method : type.getDeclaredMethods()) {
                if (!method.getName().equals(name)) continue;
                if (!Arrays.asList(method.getParameterTypes()).equals(parameters)) continue;
                boolean givesNothing = method.getReturnType() == void.class;
                if (Modifier.isAbstract(method.getModifiers()) || givesNothing != name.equals("main")) continue;
                if (found == null || type.getSimpleName().equals(likeliest)) found = new Entry(method);
            }
        }
        return found;
    }

    boolean isSolution() {
        return name.equals("solution");
    }

    /** `calling` is run once the class and its instance have been set up. Each call has a new instance. */
    Object call(ClassLoader loader, String puzzle, Runnable calling) throws ReflectiveOperationException {
        Class<?> type = Class.forName(owner, true, loader);
        Method method = type.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        Object instance = Modifier.isStatic(method.getModifiers()) ? null : instance(type);
        Object[] arguments =
                isSolution() ? arguments(puzzle) : Arrays.copyOf(new Object[] {new String[0]}, parameters.length);
        calling.run();
        return method.invoke(instance, arguments);
    }

    private static Object instance(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instance(outer)) : constructor.newInstance();
    }

    private static Object[] arguments(String puzzle) {
        int[][] lines = puzzle.lines()
                .map(line -> Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray())
                .toArray(int[][]::new);
        List<Object> arguments = new ArrayList<>();
        for (int number : lines[0]) arguments.add(number);
        arguments.add(Arrays.copyOfRange(lines, 1, lines.length));
        return arguments.toArray();
    }
}
