import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // @use budget
    // A free slot, and its label: the two wires that pass it.
    record Slot(int row, int column, int first, int second) {}

    // @use ladder
    // A wire is the path of one token down the given ladder.
    // destination[wire] is the line on which it ends.
    static int[] destination;
    // origin[line] is the token that now ends on that line.
    static int[] origin;

    // @use rungs

    static void followAll() {
        destination = new int[n + 1];
        origin = new int[n + 1];
        for (int token = 1; token <= n; token++) {
            int line = follow(token);
            origin[line] = token;
            destination[token] = line; // @follow
        }
    }

    static List<List<Integer>> cyclesOf(int[] successor) {
        List<List<Integer>> cycles = new ArrayList<>();
        boolean[] seen = new boolean[n + 1];
        for (int first = 1; first <= n; first++) {
            List<Integer> cycle = new ArrayList<>();
            int token = first;
            while (!seen[token]) {
                seen[token] = true;
                cycle.add(token);
                token = successor[token];
            }
            if (!cycle.isEmpty()) cycles.add(cycle);
        }
        return cycles;
    }

    // A rung splits at most one cycle, so k tokens need k - 1.
    static int fewestRungs() {
        int bound = 0;
        for (List<Integer> cycle : cyclesOf(destination)) {
            bound += cycle.size() - 1; // @cycle
        }
        return bound;
    }

    static List<Slot> labelSlots() {
        List<Slot> slots = new ArrayList<>();
        int[] wire = new int[n + 1];
        for (int line = 1; line <= n; line++) wire[line] = line;
        for (int row = 1; row <= h; row++) {
            for (int column = 1; column < n; column++) {
                int a = wire[column], b = wire[column + 1];
                if (rung[row][column] == 1) {
                    wire[column] = b;
                    wire[column + 1] = a;
                } else if (isFree(row, column)) {
                    int first = Math.min(a, b);
                    int second = Math.max(a, b);
                    slots.add(new Slot(row, column, first, second));
                }
            }
        }
        return slots;
    }

    // The first slot of each label. A later one can do no more.
    static List<Integer> candidates(List<Slot> slots, int start) {
        List<Integer> earliest = new ArrayList<>();
        boolean[] seen = new boolean[(n + 1) * (n + 1)];
        for (int i = start; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            int label = slot.first * (n + 1) + slot.second;
            if (!seen[label]) earliest.add(i);
            seen[label] = true;
        }
        return earliest;
    }

    // The first later slot that does not touch slot i.
    static int after(List<Slot> slots, int i) {
        if (i + 1 == slots.size()) return i + 1;
        Slot a = slots.get(i), b = slots.get(i + 1);
        boolean touch = a.row == b.row && a.column + 1 == b.column;
        return touch ? i + 2 : i + 1;
    }

    static void swapWires(Slot slot) {
        int a = destination[slot.first];
        int b = destination[slot.second];
        int token = origin[a];
        origin[a] = origin[b];
        origin[b] = token;
    }

    static void addRung(Slot slot) {
        rung[slot.row][slot.column] = 1;
        swapWires(slot);
    }

    // Looks ahead: can `left` more rungs repair the ladder?
    static boolean canFinish(List<Slot> slots, int start, int left) {
        int needed = n - cyclesOf(origin).size();
        if (needed == 0) return true;
        if (needed > left) return false;
        for (int i : candidates(slots, start)) {
            if (leadsOn(slots, i, left)) return true;
        }
        return false;
    }

    static boolean leadsOn(List<Slot> slots, int i, int left) {
        swapWires(slots.get(i));
        boolean found = canFinish(slots, after(slots, i), left - 1);
        swapWires(slots.get(i));
        return found;
    }

    static boolean search(List<Slot> slots, int start, int remaining) {
        if (remaining == 0) {
            return allHome(); // @check
        }
        for (int i : candidates(slots, start)) {
            Slot slot = slots.get(i);
            if (!leadsOn(slots, i, remaining)) {
                continue; // @prune
            }
            addRung(slot); // @swap
            return search(slots, after(slots, i), remaining - 1); // @in-search
        }
        return false;
    }

    // @if unlimited
    static boolean hasRepair() {
        List<Slot> slots = labelSlots();
        for (int depth = 0; depth <= slots.size(); depth++) {
            if (canFinish(slots, 0, depth)) return true;
        }
        return false;
    }

    // @end
    static int solve() {
        followAll(); // @in-following
        int bound = fewestRungs(); // @bound
        // @if unlimited
        if (!hasRepair()) return -1;
        List<Slot> slots = labelSlots(); // @label
        int most = slots.size();
        // @else
        if (bound > BUDGET) return -1;
        List<Slot> slots = labelSlots(); // @label
        int most = Math.min(BUDGET, slots.size());
        // @end
        // A rung that joins two cycles costs another to undo.
        for (int depth = bound; depth <= most; depth += 2) { // @deepen
            if (search(slots, 0, depth)) return depth; // @in-solve
        }
        return -1;
    }

    // @use main
