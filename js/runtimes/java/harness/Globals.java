package stepladder;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/**
 * Records the declarations of globals. Those are the static fields, and all fields of a class that stands for the
 * program, such as `Solution`, which learners use in the same way.
 */
final class Globals extends Rewriter {
    private final List<Element> created = new ArrayList<>();
    /** For each global, the first arguments of `Recorder.global`. */
    private final Map<Element, String> headings = new HashMap<>();
    private final List<String> names = new ArrayList<>();
    private final List<Element> programs = new ArrayList<>();

    Globals(Syntax syntax, Edits edits) {
        super(syntax, edits);
        new Rewriter(syntax, edits) {
            @Override
            public Void visitNewClass(NewClassTree creation, Void unused) {
                created.add(syntax.types.asElement(type(creation)));
                return super.visitNewClass(creation, unused);
            }
        }.rewrite();
    }

    boolean isProgram(Element type) {
        return programs.contains(type);
    }

    /** The call that records a global's value, or null for any other field. */
    String told(Element field, String value) {
        return headings.containsKey(field) ? RECORDER + "global(" + headings.get(field) + "," + value + ")" : null;
    }

    private static boolean isEntry(Tree member) {
        return member instanceof MethodTree && ((MethodTree) member).getName().toString().matches("main|solution");
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        Element type = element(tree);
        if (type.getKind() != ElementKind.CLASS) return super.visitClass(tree, unused);
        if (tree.getMembers().stream().anyMatch(Globals::isEntry) && Collections.frequency(created, type) <= 1) {
            programs.add(type);
        }
        boolean takesStatics = type.getEnclosingElement().getKind() == ElementKind.PACKAGE
                || type.getModifiers().contains(Modifier.STATIC);
        List<String> told = new ArrayList<>();
        for (Tree member : tree.getMembers()) {
            if (!(member instanceof VariableTree) || !syntax.isWritten(member)) continue;
            Element field = element(member);
            boolean isStatic = field.getModifiers().contains(Modifier.STATIC);
            if (isStatic ? !takesStatics : !isProgram(type)) continue;
            String name = field.getSimpleName().toString();
            int line = syntax.line(member);
            headings.put(field, line + "," + quoted(names.contains(name) ? type.getSimpleName() + "." + name : name));
            names.add(name);
            if (((VariableTree) member).getInitializer() != null || !field.getModifiers().contains(Modifier.FINAL)) {
                told.add(told(field, name));
            }
            // The variables of one declaration share its start, and only the last ends it.
            if (syntax.text(member).endsWith(";")) {
                // These are fields, since a file with no class may have no initializer blocks.
                String head = (isStatic ? " static" : "") + " boolean $global" + names.size();
                wrap(member, head + "a=" + RECORDER + "declaring(" + line + ");",
                        head + "b=" + RECORDER + "all(" + String.join(",", told) + ");");
                told.clear();
            }
        }
        return super.visitClass(tree, unused);
    }
}
