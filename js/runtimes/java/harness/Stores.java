package stepladder;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Records each assignment where it is made, and each call of the library that may change an array or a collection. */
final class Stores extends Rewriter {
    private static final String CHANGING_METHODS =
            "(add|offer|poll|remove|put|replace|compute|retain).*|push|pop|set|clear|sort|merge|flip|and|andNot|x?or";
    private static final String CHANGING_FUNCTIONS =
            "java\\.util\\.(Arrays|Collections)\\.(fill|sort|setAll|swap|reverse|shuffle|rotate|addAll|copy)";
    private static final String KEYED_METHODS = "put|putIfAbsent|merge|compute.*|replace|remove";

    private final Globals globals;
    private final Steps steps;
    private int sites;

    Stores(Syntax syntax, Edits edits, Globals globals, Steps steps) {
        super(syntax, edits);
        this.globals = globals;
        this.steps = steps;
    }

    /** An annotation's arguments look like assignments. */
    @Override
    public Void visitModifiers(ModifiersTree tree, Void unused) {
        return null;
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void unused) {
        store(tree, bare(tree.getVariable()));
        return super.visitAssignment(tree, unused);
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
        store(tree, bare(tree.getVariable()));
        return super.visitCompoundAssignment(tree, unused);
    }

    @Override
    public Void visitUnary(UnaryTree tree, Void unused) {
        if (tree.getKind().name().endsWith("CREMENT")) store(tree, bare(tree.getExpression()));
        return super.visitUnary(tree, unused);
    }

    /** Arguments are worked out from left to right, so `keep(store, told)` tells of the store once it is made. */
    private void store(Tree store, ExpressionTree target) {
        if (!syntax.isWritten(store)) return;
        String told = target instanceof ArrayAccessTree ? entry((ArrayAccessTree) target) : variable(target);
        if (told != null) wrap(store, RECORDER + "keep(", "," + told + ")");
    }

    private int hold(Tree object) {
        wrap(object, RECORDER + "hold(" + ++sites + ",", ")");
        return sites;
    }

    private String entry(ArrayAccessTree entry) {
        int site = hold(entry.getExpression());
        wrap(entry.getIndex(), RECORDER + "index(" + site + ",", ")");
        return RECORDER + "entry(" + site + ")";
    }

    private String variable(ExpressionTree target) {
        Element variable = element(target);
        if (variable.getKind() != ElementKind.FIELD) return steps.told(variable);
        String global = isRepeatable(target) ? globals.told(variable, syntax.text(target)) : null;
        if (global != null || variable.getModifiers().contains(Modifier.STATIC)) return global;
        Tree object = target instanceof MemberSelectTree ? ((MemberSelectTree) target).getExpression() : null;
        boolean isOwn = object == null || object.toString().matches("this|super");
        String holder = isOwn ? self(variable) : RECORDER + "held(" + hold(object) + ")";
        return holder == null ? null : RECORDER + "field(" + holder + "," + quoted(variable.getSimpleName()) + ")";
    }

    /** The `this` that has a field. */
    private String self(Element field) {
        TypeMirror owner = syntax.types.erasure(field.getEnclosingElement().asType());
        boolean isInnermost = true;
        for (Tree around : getCurrentPath()) {
            if (!(around instanceof ClassTree)) continue;
            if (syntax.types.isSubtype(element(around).asType(), owner)) {
                CharSequence name = ((ClassTree) around).getSimpleName();
                return isInnermost ? "this" : name.length() > 0 ? name + ".this" : null;
            }
            isInnermost = false;
        }
        return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        ExpressionTree select = call.getMethodSelect();
        List<? extends ExpressionTree> arguments = call.getArguments();
        String owner = owner(select);
        String name = name(select);
        if (owner.equals("java.util.Arrays") && name.equals("fill") && arguments.size() == 2) {
            wrap(arguments.get(0), RECORDER + "filling(", ")");
        } else if ((owner + "." + name).matches(CHANGING_FUNCTIONS)) {
            wrap(arguments.get(0), RECORDER + "changing(", ")");
        } else if (owner.equals("java.lang.System") && name.equals("arraycopy")) {
            wrap(arguments.get(2), RECORDER + "changing(", ")");
        } else if (owner.startsWith("java.util.") && name.matches(CHANGING_METHODS) && hasReceiver(select)) {
            Tree receiver = ((MemberSelectTree) select).getExpression();
            boolean isKeyed = owner.endsWith("Map") && name.matches(KEYED_METHODS)
                    || owner.matches(".*[^t]Set") && name.matches("add|remove")
                    || name.equals("set") && isListSetter((ExecutableElement) element(select));
            if (isKeyed && !isNull(arguments.get(0))) {
                wrap(arguments.get(0), RECORDER + "key(" + hold(receiver) + "," + name.matches("put|set") + ",", ")");
            } else {
                wrap(receiver, RECORDER + "changing(", ")");
            }
        }
        return super.visitMethodInvocation(call, unused);
    }

    private boolean hasReceiver(Tree select) {
        return select instanceof MemberSelectTree
                && !element(select).getModifiers().contains(Modifier.STATIC)
                && !((MemberSelectTree) select).getExpression().toString().endsWith("super");
    }

    private static boolean isListSetter(ExecutableElement method) {
        return method.getParameters().size() == 2 && method.getReturnType().getKind() == TypeKind.TYPEVAR;
    }

    private static boolean isNull(Tree tree) {
        return tree.getKind() == Tree.Kind.NULL_LITERAL;
    }
}
