package stepladder;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/** Records lines, calls and the declarations of locals. Each body gets a `Frame`, whose slots are its variables. */
final class Steps extends Rewriter {
    private static final class Body {
        String frame;
        /** Null where a returned value is not recorded. */
        String returnType;
        /** The slots that are in scope. */
        int slots;
    }

    private final Globals globals;
    /** For each local, the call that records it, up to its value. */
    private final Map<Element, String> locals = new HashMap<>();
    private Body body;
    private int bodies;

    Steps(Syntax syntax, Edits edits, Globals globals) {
        super(syntax, edits);
        this.globals = globals;
    }

    /** The call that records a local's value, or null if it has no slot. */
    String told(Element local) {
        return locals.containsKey(local) ? locals.get(local) + local.getSimpleName() + ")" : null;
    }

    private String slot(VariableTree variable) {
        String slot = body.slots++ + "," + quoted(variable.getName());
        locals.put(element(variable), body.frame + ".set(" + slot + ",");
        return slot;
    }

    private String declare(VariableTree variable, boolean hasValue) {
        if (variable.getName().length() == 0) return "";
        return body.frame + ".declare(" + slot(variable) + (hasValue ? "," + variable.getName() : "") + ");";
    }

    private String step(int line) {
        return body.frame + ".line(" + line + "," + body.slots + ")";
    }

    private void call(BlockTree block, int line, CharSequence name, boolean showsThis,
            List<? extends VariableTree> parameters, String returnType) {
        Body outer = body;
        body = new Body();
        body.frame = "$frame" + bodies++;
        body.returnType = returnType;
        StringBuilder entry = new StringBuilder();
        entry.append("stepladder.Frame " + body.frame + "=" + RECORDER + "enter(" + line + "," + quoted(name) + ");");
        if (showsThis) entry.append(body.frame + ".declare(" + body.slots++ + ",\"this\",this);");
        for (VariableTree parameter : parameters) entry.append(declare(parameter, true));
        // A call that an exception leaves stays on the recorded stack, until something catches the exception.
        String exit = "}catch(Throwable $thrown){@.isLeftOpen=true;throw $thrown;}"
                + "finally{if(!@.isLeftOpen)@.leave(" + syntax.lineAt(syntax.end(block) - 1) + ");}";
        wrapInside(block, entry + "try{", exit.replace("@", body.frame));
        // The frame begins after a call of `super`, which other statements may come before.
        List<? extends StatementTree> all = block.getStatements();
        int first = all.size();
        while (first > 0 && !callsConstructor(all.get(first - 1))) first--;
        statements(all.subList(first, all.size()));
        body = outer;
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        if (tree.getBody() == null || !syntax.isWritten(tree.getBody())) return null;
        ExecutableElement method = (ExecutableElement) element(tree);
        Element type = method.getEnclosingElement();
        boolean isConstructor = tree.getReturnType() == null;
        boolean showsThis =
                !isConstructor && !method.getModifiers().contains(Modifier.STATIC) && !globals.isProgram(type);
        int line = syntax.line(isConstructor ? tree : tree.getReturnType());
        CharSequence name = isConstructor ? type.getSimpleName() : tree.getName();
        String returnType = Guards.standIn(method.getReturnType().toString());
        call(tree.getBody(), line, name, showsThis, tree.getParameters(), returnType);
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
        if (!(lambda.getBody() instanceof BlockTree)) return super.visitLambdaExpression(lambda, unused);
        call((BlockTree) lambda.getBody(), syntax.line(lambda), "lambda", false, lambda.getParameters(), null);
        return null;
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        Body outer = body;
        body = null;
        for (Tree member : tree.getMembers()) {
            if (member instanceof BlockTree) {
                call((BlockTree) member, syntax.line(member), "initializer", false, List.of(), null);
            } else {
                scan(member, unused);
            }
        }
        body = outer;
        return null;
    }

    @Override
    public Void visitBlock(BlockTree block, Void unused) {
        if (body == null) return null;
        int slots = body.slots;
        statements(block.getStatements());
        body.slots = slots;
        return null;
    }

    @Override
    public Void visitCase(CaseTree tree, Void unused) {
        if (body == null) return null;
        int slots = body.slots;
        if (tree.getStatements() != null) {
            statements(tree.getStatements());
        } else {
            // The body after an arrow has no getter in JDK 11.
            tree.accept(new TreeScanner<Void, Void>() {
                @Override
                public Void scan(Tree part, Void unused) {
                    if (part instanceof StatementTree) branch((StatementTree) part);
                    else Steps.this.scan(part, unused);
                    return null;
                }
            }, unused);
        }
        body.slots = slots;
        return null;
    }

    @Override
    public Void visitCatch(CatchTree tree, Void unused) {
        int slots = body.slots;
        wrapInside(tree.getBlock(), step(syntax.line(tree)) + ";" + declare(tree.getParameter(), true), "");
        scan(tree.getBlock(), unused);
        body.slots = slots;
        return null;
    }

    private void statements(List<? extends StatementTree> statements) {
        List<VariableTree> declared = new ArrayList<>();
        for (StatementTree statement : statements) {
            if (!syntax.isWritten(statement)) continue;
            if (!(statement instanceof VariableTree)) {
                if (hasStep(statement)) wrap(statement, step(syntax.line(statement)) + ";", "");
                scan(statement, null);
                continue;
            }
            declared.add((VariableTree) statement);
            if (!syntax.text(statement).endsWith(";")) continue;
            String step = step(syntax.line(statement)) + ";";
            StringBuilder told = new StringBuilder();
            scan(declared, null);
            for (VariableTree variable : declared) told.append(declare(variable, variable.getInitializer() != null));
            wrap(statement, step, told.toString());
            declared.clear();
        }
    }

    /** A `while` and a `do` have their steps at their tests. */
    private static boolean hasStep(StatementTree statement) {
        if (statement instanceof LabeledStatementTree) {
            return hasStep(((LabeledStatementTree) statement).getStatement());
        }
        return !(statement instanceof BlockTree
                || statement instanceof ClassTree
                || statement instanceof EmptyStatementTree
                || statement instanceof WhileLoopTree
                || statement instanceof DoWhileLoopTree);
    }

    /** A statement that stands alone under an `if` or a loop. */
    private void branch(StatementTree statement) {
        if (statement == null) return;
        if (hasStep(statement)) wrap(statement, "{" + step(syntax.line(statement)) + ";", "}");
        scan(statement, null);
    }

    @Override
    public Void visitIf(IfTree tree, Void unused) {
        scan(tree.getCondition(), unused);
        branch(tree.getThenStatement());
        branch(tree.getElseStatement());
        return null;
    }

    /** Makes a call before each test of a loop or, where there is nothing to test, before each turn. */
    private void beforeTest(String call, ExpressionTree test, StatementTree turn) {
        if (test == null || isConstant(test)) {
            wrap(turn, "{" + call + ";", "}");
        } else {
            // With "|| true" the compiler still knows which variables the test assigns.
            wrap(test, "((" + call + "||true)&&(", "))");
        }
        scan(test, null);
        branch(turn);
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void unused) {
        beforeTest(step(syntax.line(loop)), loop.getCondition(), loop.getStatement());
        return null;
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void unused) {
        beforeTest(step(syntax.line(loop.getCondition())), loop.getCondition(), loop.getStatement());
        return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void unused) {
        int slots = body.slots;
        List<String> starts = new ArrayList<>();
        scan(loop.getInitializer(), unused);
        for (StatementTree initializer : loop.getInitializer()) {
            if (!(initializer instanceof VariableTree)) continue;
            VariableTree variable = (VariableTree) initializer;
            String slot = slot(variable);
            if (variable.getInitializer() == null) continue;
            starts.add(body.frame + ".start(" + slot + "," + variable.getName() + ")");
        }
        String step = step(syntax.line(loop));
        if (loop.getUpdate().isEmpty()) starts.add(step);
        else wrap(loop.getUpdate().get(0), step + ",", "");
        scan(loop.getUpdate(), unused);
        beforeTest(RECORDER + "all(" + String.join(",", starts) + ")", loop.getCondition(), loop.getStatement());
        body.slots = slots;
        return null;
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void unused) {
        int slots = body.slots;
        scan(loop.getExpression(), unused);
        String turn = body.frame + ".turn(" + syntax.line(loop) + "," + slots + ");";
        wrap(loop.getStatement(), "{" + turn + declare(loop.getVariable(), true), "}");
        branch(loop.getStatement());
        body.slots = slots;
        return null;
    }

    @Override
    public Void visitReturn(ReturnTree tree, Void unused) {
        if (tree.getExpression() != null && body.returnType != null) {
            wrap(tree, "{", body.frame + ".returns($result);return $result;}");
            edits.replace(syntax.start(tree), syntax.start(tree) + "return".length(), body.returnType + " $result=");
        } else {
            wrap(tree, "{" + body.frame + ".returns();", "}");
        }
        return super.visitReturn(tree, unused);
    }
}
