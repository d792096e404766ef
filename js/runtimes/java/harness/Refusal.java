package stepladder;

import com.sun.source.tree.Tree;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/** Says where a source first uses one of the members that `Links` refused. */
final class Refusal extends Rewriter {
    private final Set<String> refused;
    private String member;
    private int line;

    private Refusal(Syntax syntax, Set<String> refused) {
        super(syntax, null);
        this.refused = refused;
        member = refused.iterator().next();
    }

    /** A `RunError` of js/runtimes/runtime.ts. Its line is 0 if only the compiler wrote the use. */
    static Map<String, Object> of(Syntax syntax, Set<String> refused) {
        Refusal first = new Refusal(syntax, refused);
        first.rewrite();
        String name = first.member.replaceAll("\\(.*", "").replaceAll("(.*)\\.<init>", "new $1");
        return Map.of("name", name, "message", "", "line", first.line);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree == null || line > 0) return null;
        super.scan(tree, unused);
        Element used = line == 0 && syntax.isWritten(tree) ? element(tree) : null;
        if (used == null) return null;
        String signature = used.getEnclosingElement() + "." + used.getSimpleName();
        if (used instanceof ExecutableElement) {
            signature += syntax.types.erasure(used.asType()).toString().replace("...", "[]").replaceAll("\\).*", ")");
        }
        for (String each : refused) {
            if (!each.replace('$', '.').equals(signature)) continue;
            member = each;
            line = syntax.line(tree);
        }
        return null;
    }
}
