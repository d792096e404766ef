package stepladder;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import java.util.List;
import javax.lang.model.element.TypeElement;

/**
 * Lets one JVM run a program many times: it can be stopped, and its exits, files and threads go to stand-ins.
 * Safety does not rest on this pass, since `Links` refuses whatever it misses.
 */
final class Guards extends Rewriter {
    private static final String TICK = HOST + "tick();";
    private static final String DISK = "stepladder.Disk.";
    private static final String FILE_STREAM = "File(InputStream|OutputStream|Reader|Writer)";
    private static final String ON_HOST =
            "java\\.lang\\.(System\\.(exit|getProperty|getenv)|Runtime\\.(exit|halt)|IO\\.readln)";
    private static final String ON_DISK = "java\\.nio\\.file\\.Files\\.(exists|lines|read(AllBytes|AllLines|String)"
            + "|write(String)?|new(Buffered(Reader|Writer)|(In|Out)putStream))";

    boolean namesFiles;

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

    /** A type's name, with stand-ins for the library's streams of files. */
    static String standIn(String type) {
        return type.replaceAll("\\bjava\\.io\\.(" + FILE_STREAM + ")\\b", DISK + "$1");
    }

    private void replace(Tree tree, String text) {
        namesFiles |= text.startsWith(DISK);
        edits.replace(syntax.start(tree), syntax.end(tree), text);
    }

    private void replaceType(Tree tree, CharSequence name) {
        if (!name.toString().matches(FILE_STREAM) || !syntax.isWritten(tree)) return;
        String type = element(tree) instanceof TypeElement ? element(tree).toString() : "";
        if (type.startsWith("java.io.")) replace(tree, standIn(type));
    }

    /** Returns whether the method has a stand-in. `joint` goes between that one's class and its name. */
    private boolean replaceMethod(Tree use, String joint) {
        String method = owner(use) + "." + name(use);
        String home = method.matches(ON_HOST) ? HOST : method.matches(ON_DISK) ? DISK : null;
        if (home != null) replace(use, home.replaceAll("\\.$", joint) + name(use).replace("halt", "exit"));
        return home != null;
    }

    /** Gives a stream to a constructor that would open a file. */
    private void openFor(String made, List<? extends ExpressionTree> arguments) {
        if (arguments.isEmpty()) return;
        String given = String.valueOf(type(arguments.get(0)));
        boolean isFile = given.matches("java\\.io\\.File|java\\.nio\\.file\\.Path");
        boolean reads = isFile && made.equals("java.util.Scanner");
        boolean writes = (isFile || given.equals("java.lang.String"))
                && made.matches("java\\.io\\.Print(Stream|Writer)|java\\.util\\.Formatter");
        if (!reads && !writes) return;
        namesFiles = true;
        int end = syntax.end(arguments.get(arguments.size() - 1));
        edits.wrap(syntax.start(arguments.get(0)), end, DISK + (reads ? "reading(" : "writing("), ")");
    }

    @Override
    public Void visitImport(ImportTree tree, Void unused) {
        return null;
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void unused) {
        replaceType(tree, tree.getName());
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
        replaceType(tree, tree.getIdentifier());
        return super.visitMemberSelect(tree, unused);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Void unused) {
        return replaceMethod(tree, "::") ? null : super.visitMemberReference(tree, unused);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void unused) {
        openFor(String.valueOf(type(creation.getIdentifier())), creation.getArguments());
        return super.visitNewClass(creation, unused);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        Tree select = call.getMethodSelect();
        if (!syntax.isWritten(select)) return null;
        if (replaceMethod(select, ".")) return scan(call.getArguments(), unused);
        String method = owner(select) + "." + name(select);
        if (method.equals("java.lang.Thread.start")) {
            // A solution starts a thread only for its larger stack, so it can run in place.
            edits.replace(syntax.end(select) - "start".length(), syntax.end(select), "run");
        } else if (method.matches("java\\.io\\.File\\.(exists|isFile|canRead)") && select instanceof MemberSelectTree) {
            wrap(call, DISK + "exists(", ")");
            edits.replace(syntax.end(((MemberSelectTree) select).getExpression()), syntax.end(call), "");
        } else if (name(select).equals("<init>")) {
            openFor(owner(select), call.getArguments());
        }
        return super.visitMethodInvocation(call, unused);
    }
}
