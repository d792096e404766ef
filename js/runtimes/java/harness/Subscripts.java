package stepladder;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.Tree;

/** Shows each index to the recorder with its array, so that a bad one can be told with the array's name. */
final class Subscripts extends Rewriter {
    Subscripts(Syntax syntax, Edits edits) {
        super(syntax, edits);
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree access, Void unused) {
        Tree array = access.getExpression();
        String text = isRepeatable(array) ? syntax.text(array) : "";
        if (text.matches("[\\p{L}\\w .\\[\\]()+*/%-]+")) {
            wrap(access.getIndex(), RECORDER + "subscript(" + text + "," + quoted(text) + ",", ")");
        }
        return super.visitArrayAccess(access, unused);
    }
}
