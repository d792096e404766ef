package stepladder;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.Map;

/** Sends sums, differences and products of whole numbers through `Checked`, which records an overflow. */
final class Arithmetic extends Rewriter {
    private static final Map<Tree.Kind, String> OPERATORS = Map.of(
            Tree.Kind.PLUS, "'+'", Tree.Kind.PLUS_ASSIGNMENT, "'+'",
            Tree.Kind.MINUS, "'-'", Tree.Kind.MINUS_ASSIGNMENT, "'-'",
            Tree.Kind.MULTIPLY, "'*'", Tree.Kind.MULTIPLY_ASSIGNMENT, "'*'");

    Arithmetic(Syntax syntax, Edits edits) {
        super(syntax, edits);
    }

    private boolean isWhole(Tree tree) {
        return String.valueOf(type(tree)).matches("int|long|java\\.lang\\.(Integer|Long)");
    }

    /** A hash is meant to overflow. */
    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        return method.getName().toString().matches("(?i).*hash.*") ? null : super.visitMethod(method, unused);
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void unused) {
        String operator = OPERATORS.get(tree.getKind());
        if (operator != null && isWhole(tree) && !isConstant(tree)) {
            wrap(tree, "stepladder.Checked.result(", ")");
            edits.replace(
                    syntax.end(tree.getLeftOperand()), syntax.start(tree.getRightOperand()), "," + operator + ",");
        }
        return super.visitBinary(tree, unused);
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
        String operator = OPERATORS.get(tree.getKind());
        Tree target = tree.getVariable();
        if (operator != null && isWhole(target) && isWhole(tree.getExpression()) && isRepeatable(target)) {
            wrap(tree.getExpression(), "stepladder.Checked.operand(" + syntax.text(target) + "," + operator + ",", ")");
        }
        return super.visitCompoundAssignment(tree, unused);
    }
}
