package stepladder;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds what compiled classes link to that is not `Allowed`. It loads them, but initialises none. */
final class Links {
    private static final int TEXT = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int FIELD = 9;
    private static final int INTERFACE_METHOD = 11;
    private static final int HANDLE = 15;
    /** The kinds of constant that hold two bytes, and those that hold four. */
    private static final Set<Integer> NARROW = Set.of(7, 8, 16, 19, 20);
    private static final Set<Integer> WIDE = Set.of(3, 4, 9, 10, 11, 12, 17, 18);

    private final Set<String> refused = new LinkedHashSet<>();
    private final ClassLoader loader;

    private Links(Build build) {
        loader = build.new Loader();
    }

    /** Each is a class, or a member as in `java.io.File.renameTo(java.io.File)`. */
    static Set<String> refusedIn(Build build) throws IOException {
        Links links = new Links(build);
        for (String name : build.classes.keySet()) {
            try {
                links.checkDeclarations(links.loader.loadClass(name));
                links.checkConstants(build.classes.get(name).toByteArray());
            } catch (ReflectiveOperationException | LinkageError | SecurityException unloadable) {
                links.refused.add(name);
            }
        }
        return links.refused;
    }

    private void checkDeclarations(Class<?> type) throws ReflectiveOperationException {
        // A class that is named as one of the library's or the harness's would be taken for that one.
        if (type.getClassLoader() != loader) throw new ClassNotFoundException();
        for (Method method : type.getDeclaredMethods()) {
            // A finaliser would run after the program's end.
            boolean isFinalizer = signature(method).equals("finalize()");
            if (isFinalizer || Modifier.isNative(method.getModifiers())) refuse(method);
        }
        // A call through an interface reaches an inherited method, which no constant need name.
        for (Class<?> parent : lineage(type)) {
            if (!parent.isInterface()) continue;
            for (Method method : parent.getDeclaredMethods()) {
                Member reached = resolve(type, method.getName(), descriptor(method));
                if (!reached.getDeclaringClass().isInterface()) check(reached);
            }
        }
    }

    /** Every use of a member, be it a call, a method reference or a bootstrap, is a constant (JVMS 4.4). */
    private void checkConstants(byte[] code) throws IOException, ReflectiveOperationException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(code, 8, code.length));
        String[] texts = new String[in.readUnsignedShort()];
        int[] first = new int[texts.length];
        int[] second = new int[texts.length];
        List<Integer> uses = new ArrayList<>();
        for (int index = 1; index < texts.length; index++) {
            int kind = in.readUnsignedByte();
            if (kind == TEXT) {
                texts[index] = in.readUTF();
            } else if (kind == LONG || kind == DOUBLE) {
                in.readLong();
                index++;
            } else if (kind == HANDLE) {
                in.skipBytes(3);
            } else if (NARROW.contains(kind) || WIDE.contains(kind)) {
                first[index] = in.readUnsignedShort();
                if (WIDE.contains(kind)) second[index] = in.readUnsignedShort();
                if (kind >= FIELD && kind <= INTERFACE_METHOD) uses.add(index);
            } else {
                throw new ClassFormatError();
            }
        }
        for (int use : uses) {
            Class<?> owner = Class.forName(texts[first[first[use]]].replace('/', '.'), false, loader);
            String name = texts[first[second[use]]];
            try {
                check(resolve(owner, name, texts[second[second[use]]]));
            } catch (NoSuchMethodException hidden) {
                refused.add(owner.getName() + "." + name);
            }
        }
    }

    private void check(Member member) {
        Class<?> owner = member.getDeclaringClass();
        if (owner.getClassLoader() != loader && !Allowed.has(owner.getName(), signature(member))) refuse(member);
    }

    private void refuse(Member member) {
        refused.add(member.getDeclaringClass().getName() + "." + signature(member));
    }

    /** A type, its superclasses, and then all their interfaces. */
    private static List<Class<?>> lineage(Class<?> type) {
        List<Class<?>> types = new ArrayList<>();
        for (Class<?> each = type; each != null; each = each.getSuperclass()) types.add(each);
        for (int index = 0; index < types.size(); index++) {
            for (Class<?> each : types.get(index).getInterfaces()) if (!types.contains(each)) types.add(each);
        }
        if (type.isInterface()) types.add(Object.class);
        return types;
    }

    private static Member resolve(Class<?> owner, String name, String descriptor) throws NoSuchMethodException {
        for (Class<?> type : lineage(owner)) {
            Member[] members = name.equals("<init>") ? type.getDeclaredConstructors()
                    : descriptor.startsWith("(") ? type.getDeclaredMethods() : type.getDeclaredFields();
            for (Member member : members) {
                if (name(member).equals(name) && descriptor(member).equals(descriptor)) return member;
            }
        }
        throw new NoSuchMethodException();
    }

    private static String name(Member member) {
        return member instanceof Field || member instanceof Method ? member.getName() : "<init>";
    }

    private static String descriptor(Member member) {
        if (member instanceof Field) {
            return MethodType.methodType(((Field) member).getType()).toMethodDescriptorString().substring(2);
        }
        Class<?> result = member instanceof Method ? ((Method) member).getReturnType() : void.class;
        return MethodType.methodType(result, ((Executable) member).getParameterTypes()).toMethodDescriptorString();
    }

    private static String signature(Member member) {
        if (member instanceof Field) return name(member);
        return Arrays.stream(((Executable) member).getParameterTypes())
                .map(Class::getCanonicalName)
                .collect(Collectors.joining(",", name(member) + "(", ")"));
    }
}
