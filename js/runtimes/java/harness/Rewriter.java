package stepladder;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** One pass over a program, which adds calls of the harness to its text. */
abstract class Rewriter extends TreePathScanner<Void, Void> {
    static final String HOST = "stepladder.Host.";
    static final String RECORDER = "stepladder.Recorder.";

    final Syntax syntax;
    final Edits edits;

    Rewriter(Syntax syntax, Edits edits) {
        this.syntax = syntax;
        this.edits = edits;
    }

    void rewrite() {
        scan(new TreePath(syntax.unit), null);
    }

    void wrap(Tree tree, String before, String after) {
        if (syntax.isWritten(tree)) edits.wrap(syntax.start(tree), syntax.end(tree), before, after);
    }

    /** Wraps a body's statements, from after its call of `this` or `super`. */
    void wrapInside(BlockTree body, String before, String after) {
        if (!syntax.isWritten(body)) return;
        int start = syntax.source.indexOf('{', syntax.start(body)) + 1;
        for (StatementTree statement : body.getStatements()) {
            if (callsConstructor(statement) && syntax.isWritten(statement)) start = syntax.end(statement);
        }
        edits.wrap(start, syntax.end(body) - 1, before, after);
    }

    Element element(Tree tree) {
        return syntax.trees.getElement(new TreePath(getCurrentPath(), tree));
    }

    TypeMirror type(Tree tree) {
        return syntax.trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
    }

    /** The class that declares a method or a constructor. */
    String owner(Tree use) {
        Element member = element(use);
        return member == null ? "" : member.getEnclosingElement().toString();
    }

    String name(Tree use) {
        Element member = element(use);
        return member == null ? "" : member.getSimpleName().toString();
    }

    /** A constant must stay one, since it decides what is reachable and what fits a narrow type. */
    boolean isConstant(ExpressionTree expression) {
        ExpressionTree tree = bare(expression);
        if (tree instanceof LiteralTree) return true;
        if (tree instanceof UnaryTree) return isConstant(((UnaryTree) tree).getExpression());
        if (tree instanceof TypeCastTree) return isConstant(((TypeCastTree) tree).getExpression());
        if (tree instanceof BinaryTree) {
            return isConstant(((BinaryTree) tree).getRightOperand())
                    && isConstant(((BinaryTree) tree).getLeftOperand());
        }
        if (tree instanceof ConditionalExpressionTree) {
            ConditionalExpressionTree choice = (ConditionalExpressionTree) tree;
            return isConstant(choice.getCondition())
                    && isConstant(choice.getTrueExpression())
                    && isConstant(choice.getFalseExpression());
        }
        Element named = element(tree);
        return named instanceof VariableElement && ((VariableElement) named).getConstantValue() != null;
    }

    /** Whether it can be written a second time, on one line and with no effect. */
    boolean isRepeatable(Tree tree) {
        return syntax.isWritten(tree) && !syntax.text(tree).matches("(?s).*([\n=]|\\+\\+|--|\\w\\s*\\().*");
    }

    static ExpressionTree bare(ExpressionTree tree) {
        return tree instanceof ParenthesizedTree ? bare(((ParenthesizedTree) tree).getExpression()) : tree;
    }

    static boolean callsConstructor(Tree statement) {
        if (!(statement instanceof ExpressionStatementTree)) return false;
        Tree call = ((ExpressionStatementTree) statement).getExpression();
        return call instanceof MethodInvocationTree
                && ((MethodInvocationTree) call).getMethodSelect().toString().matches("this|(.*\\.)?super");
    }

    static String quoted(CharSequence name) {
        return "\"" + name + "\"";
    }
}
