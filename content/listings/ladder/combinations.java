import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // @use budget
    record Slot(int row, int column) {}

    // @use ladder
    static List<Slot> slots = new ArrayList<>();
    // The combination so far, as indices into `slots`.
    static List<Integer> picks = new ArrayList<>();

    // @use rungs

    static void listFreeSlots() {
        for (int row = 1; row <= h; row++) {
            for (int column = 1; column < n; column++) {
                if (!isFree(row, column)) continue;
                slots.add(new Slot(row, column));
            }
        }
    }

    static List<Slot> pickedSlots() {
        List<Slot> chosen = new ArrayList<>();
        for (int i : picks) chosen.add(slots.get(i));
        return chosen;
    }

    static boolean anyTouch(List<Slot> chosen) {
        int count = chosen.size();
        for (int i = 1; i < count; i++) {
            Slot a = chosen.get(i - 1), b = chosen.get(i);
            if (a.row == b.row && a.column + 1 == b.column) {
                return true;
            }
        }
        return false;
    }

    static void setRungs(List<Slot> chosen, int value) {
        for (Slot slot : chosen) {
            rung[slot.row][slot.column] = value;
        }
    }

    static boolean tryPicks() {
        List<Slot> chosen = pickedSlots(); // @choose
        if (anyTouch(chosen)) {
            return false; // @reject
        }
        setRungs(chosen, 1);
        if (allHome()) { // @check
            return true;
        }
        setRungs(chosen, 0);
        return false;
    }

    // Picks `remaining` more slots from `start` on, in every way.
    static boolean choose(int start, int remaining) {
        if (remaining == 0) return tryPicks(); // @in-last-choose
        for (int i = start; i + remaining <= slots.size(); i++) {
            picks.add(i);
            if (choose(i + 1, remaining - 1)) return true; // @in-choose
            picks.remove(picks.size() - 1);
        }
        return false;
    }

    static int solve() {
        listFreeSlots(); // @list
        // @use deepen
            if (choose(0, depth)) return depth; // @in-solve
        }
        return -1;
    }

    // @use main
