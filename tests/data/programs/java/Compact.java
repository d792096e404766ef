int rows;
int columns;
int[][] city;
final List<Cell> blocked = new ArrayList<>();
static int calls = 0;

record Cell(int row, int column) {}

class Size {
    final int cells;

    Size(int count) {
        int checked = Math.max(count, 0);
        super();
        cells = checked;
    }
}

int[] numbers() {
    calls++;
    return Arrays.stream(IO.readln().split(" ")).mapToInt(Integer::parseInt).toArray();
}

void main() {
    var first = numbers();
    rows = first[0];
    columns = first[1];
    city = new int[rows][];
    for (int row = 0; row < rows; row++) city[row] = numbers();
    Object size = new Size(rows * columns);
    IO.println(switch (size) {
        case Cell(int row, _) -> row;
        case Size known -> known.cells;
        default -> 0;
    });
}
