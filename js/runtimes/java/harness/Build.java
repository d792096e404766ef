package stepladder;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** One compilation of one source, in memory. */
final class Build {
    static final String FILE = "Main.java";
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);
    private static final List<String> OPTIONS =
            List.of("-g", "-proc:none", "-nowarn", "-Xmaxerrs", "20", "-XDstringConcat=inline");

    /** Each has its own copy of the classes, and so of their static fields. */
    final class Loader extends ClassLoader {
        Loader() {
            super(Build.class.getClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
            byte[] code = classes.get(name).toByteArray();
            return defineClass(name, code, 0, code.length);
        }
    }

    final JavacTask task;
    /** Whether a file that it reads is the puzzle. Otherwise it is missing, as on a judge. */
    boolean hasFiles = true;
    final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

    /** Of a source as the learner wrote it, to which the harness is as unknown as it is on a judge. */
    Build(String source) {
        this(source, false);
    }

    private Build(String source, boolean seesHarness) {
        JavaFileObject file = new SimpleJavaFileObject(URI.create("string:///" + FILE), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return source;
            }

            /** The public class may have any name. */
            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(FILES) {
            @Override
            public Iterable<JavaFileObject> list(
                    Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurses)
                    throws IOException {
                boolean isHidden = location == StandardLocation.CLASS_PATH && !seesHarness;
                return isHidden ? List.of() : super.list(location, name, kinds, recurses);
            }

            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("bytes:///class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        classes.put(name, new ByteArrayOutputStream());
                        return classes.get(name);
                    }
                };
            }
        };
        task = (JavacTask) COMPILER.getTask(Writer.nullWriter(), inMemory, diagnostics, OPTIONS, null, List.of(file));
    }

    /** Of a rewritten source. */
    static Build of(String source) throws IOException {
        Build build = new Build(source, true);
        build.task.generate();
        return build;
    }

    /** The innermost line of the program's, or 0. */
    static int line(StackTraceElement[] stack) {
        for (StackTraceElement call : stack) if (FILE.equals(call.getFileName())) return call.getLineNumber();
        return 0;
    }

    /** Each with a `line`, a `column` and a `message`. */
    List<Map<String, Object>> errors() {
        List<Map<String, Object>> errors = new ArrayList<>();
        for (Diagnostic<?> each : diagnostics.getDiagnostics()) {
            if (each.getKind() != Diagnostic.Kind.ERROR) continue;
            errors.add(Map.of("line", each.getLineNumber(), "column", each.getColumnNumber(), "message",
                    each.getMessage(Locale.ROOT)));
        }
        return errors;
    }
}
