package stepladder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;

/** Answers the command's requests, one at a time, until its input ends. */
public final class Server {
    public static void main(String[] arguments) {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        Writer out = new BufferedWriter(new OutputStreamWriter(System.out, UTF_8));
        PrintStream errors = System.err;
        try {
            Program program = null;
            for (String[] request = Wire.request(in); request != null; request = Wire.request(in)) {
                if (request[0].equals("prepare")) {
                    program = new Program(request[1], request[2]);
                    Wire.reply(out, program.reply());
                } else {
                    Wire.reply(out, program.run(Job.of(request)).reply());
                }
            }
        } catch (Throwable failure) {
            failure.printStackTrace(errors);
        }
        // A thread of the program's may still be running.
        Runtime.getRuntime().halt(0);
    }
}
