package stepladder;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import java.util.List;
import java.util.Set;

/** Lets one JVM run a program many times: it can be stopped, and its exits, files and threads go to the `Host`. */
final class Guards extends Rewriter {
    private static final String TICK = HOST + "tick();";
    private static final String NIO = "java\\.nio\\.file\\.Files\\.";
    private static final Set<String> READERS = Set.of("java.io.FileInputStream", "java.io.FileReader");
    private static final Set<String> WRITERS =
            Set.of("java.io.FileOutputStream", "java.io.FileWriter", "java.io.PrintWriter", "java.io.PrintStream");
    private static final Set<String> FILES = Set.of("java.io.File", "java.nio.file.Path", "java.io.FileDescriptor");

    Guards(Syntax syntax, Edits edits) {
        super(syntax, edits);
    }

    private void tickIn(Tree body) {
        wrap(body, "{" + TICK, "}");
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void unused) {
        tickIn(loop.getStatement());
        return super.visitWhileLoop(loop, unused);
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void unused) {
        tickIn(loop.getStatement());
        return super.visitDoWhileLoop(loop, unused);
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void unused) {
        tickIn(loop.getStatement());
        return super.visitForLoop(loop, unused);
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void unused) {
        tickIn(loop.getStatement());
        return super.visitEnhancedForLoop(loop, unused);
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        if (method.getBody() != null) wrapInside(method.getBody(), TICK, "");
        return super.visitMethod(method, unused);
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
        if (lambda.getBody() instanceof BlockTree) wrapInside((BlockTree) lambda.getBody(), TICK, "");
        return super.visitLambdaExpression(lambda, unused);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void unused) {
        List<? extends ExpressionTree> arguments = creation.getArguments();
        if (!arguments.isEmpty()) {
            String made = owner(creation);
            String given = String.valueOf(type(arguments.get(0)));
            boolean isFile = FILES.contains(given);
            boolean namesFile = isFile || given.equals("java.lang.String");
            if (READERS.contains(made) || isFile && made.equals("java.util.Scanner")) {
                wrap(arguments.get(0), HOST + "reading(", ")");
            } else if (namesFile && WRITERS.contains(made)) {
                wrap(arguments.get(0), HOST + "writing(", ")");
            }
        }
        return super.visitNewClass(creation, unused);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        Tree select = call.getMethodSelect();
        if (!syntax.isWritten(select)) return null;
        String method = owner(select) + "." + name(select);
        if (method.matches("java\\.lang\\.(System\\.exit|Runtime\\.(exit|halt))")) {
            edits.replace(syntax.start(select), syntax.end(select), HOST + "exit");
            return scan(call.getArguments(), unused);
        }
        if (method.equals("java.lang.Thread.start")) {
            // A solution starts a thread only for its larger stack, so it can run in place.
            edits.replace(syntax.end(select) - "start".length(), syntax.end(select), "run");
        } else if (method.matches(NIO + "(read(All\\w+|String)|lines|new(BufferedReader|InputStream))")) {
            wrap(call.getArguments().get(0), HOST + "reading(", ")");
        } else if (method.matches(NIO + "(write(String)?|new(BufferedWriter|OutputStream))")) {
            wrap(call.getArguments().get(0), HOST + "writing(", ")");
        }
        return super.visitMethodInvocation(call, unused);
    }
}
