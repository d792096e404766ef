#include "stdafx.h"
#include <conio.h>
bool ladder[30][10];
struct Board { int cells[2][3]; } board;
std::vector<std::vector<int>> rows(2, std::vector<int>(2));
std::vector<int> lists[2];

int fill(int n) {
    if (n != 1) return 0;
}

void _tmain(int argc, _TCHAR* argv[]) {
    __int64 mood;
    char word[8];
    scanf_s("%lld", &mood);
    strcpy_s(word, "a"), strcat_s(word, sizeof word, "b");
    fill(mood);
    int j = 1, sum = 0;
    auto twice = [](int n) -> int { if (n != 2) return 2 * n; };
    twice(mood);
    if (mood == 3) {
        sum += rows.size() + ladder[j][j] + ladder[j + 29][0]; // 30 of ladder
        sum += ladder[j][0] + ladder[j - 1][j + 9]; // 10 of ladder[j - 1]
        sum += board.cells[0][j + 2]; // 3 of board.cells[0]
        sum += ladder[0][0] + lists[j][0]; // 0 of lists[j]
        sum += rows[0][j + 1]; // 2 of either
    }
    if (mood == 4) ((void (*)())(intptr_t)(mood << 20))();
    if (mood == 5) *(int*)(intptr_t)-mood = 1;
    if (mood == 6) rows.at(2);
    printf_s("%s\n", word);
    _getch();
}
