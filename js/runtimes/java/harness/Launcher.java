// Checks your program with Stepladder. Run this file in your IDE, or with:  java StepladderCheck.java
// Then drop the file that it writes, stepladder-run.txt, on the page. It needs a JDK, version 11 or later.
//
// PACKED holds your program, the puzzles and the checker's source, compressed. They are unpacked into a temporary
// folder, which is removed afterwards. The checker uses no network, and gives your program no file, process or network.

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Scanner;
import java.util.zip.GZIPInputStream;

// It keeps to Java 8, so that an old JDK can run it and be told that it is too old.
class StepladderCheck {
    public static void main(String[] arguments) throws Exception {
        String home = System.getProperty("java.home");
        String version = System.getProperty("java.specification.version");
        if (version.startsWith("1.") || Integer.parseInt(version) < 11) {
            System.out.println(String.format("@too-old", version, home));
            System.exit(2);
        }
        File folder = Files.createTempDirectory("stepladder").toFile();
        boolean isDone;
        try {
            isDone = check(folder, home);
        } finally {
            delete(folder);
        }
        if (!isDone) System.exit(2);
    }

    private static boolean check(File folder, String home) throws Exception {
        List<String> modules = new ArrayList<>();
        java(folder, modules, Arrays.asList("--list-modules"));
        if (!modules.toString().contains("jdk.compiler")) {
            System.out.println(String.format("@only-a-jre", home));
            return false;
        }
        System.out.println("@starting");
        List<String> compile = new ArrayList<>(Arrays.asList("@COMPILE"));
        compile.addAll(unpack(folder));
        if (!java(folder, null, compile) || !java(folder, null, Arrays.asList("@RUN", "stepladder.Batch"))) {
            System.out.println("@broken");
            return false;
        }
        System.out.println(String.format("@wrote", save(new File(folder, "results").toPath())));
        return true;
    }

    /** Returns the names of the sources. */
    private static List<String> unpack(File folder) throws IOException {
        byte[] packed = Base64.getDecoder().decode(String.join("", PACKED));
        List<String> sources = new ArrayList<>();
        try (Scanner parts = new Scanner(new GZIPInputStream(new ByteArrayInputStream(packed)), "UTF-8")) {
            for (parts.useDelimiter("\0"); parts.hasNext(); ) {
                String name = parts.next();
                Files.write(new File(folder, name).toPath(), parts.next().getBytes(StandardCharsets.UTF_8));
                if (name.endsWith(".java")) sources.add(name);
            }
        }
        return sources;
    }

    /** Runs another JVM, which can have a limit on its memory. Its lines go to `kept`, or else to the console. */
    private static boolean java(File folder, List<String> kept, List<String> arguments) throws Exception {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> !name.matches("(?i)SYSTEMROOT|TE?MP|LANG|LC_ALL|LC_CTYPE"));
        Process process = builder.start();
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(process.getInputStream(), "UTF-8"))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (kept == null) System.out.println(line);
                else kept.add(line);
            }
        }
        return process.waitFor() == 0;
    }

    private static Path save(Path results) throws IOException {
        String name = "stepladder-run.txt";
        try {
            return Files.copy(results, Paths.get(name).toAbsolutePath(), StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException unwritable) {
            return Files.copy(
                    results, Paths.get(System.getProperty("user.home"), name), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private static void delete(File file) {
        File[] inside = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (inside != null) for (File each : inside) delete(each);
        file.delete();
    }

    private static final String[] PACKED = {
        "@PACKED"
    };
}
