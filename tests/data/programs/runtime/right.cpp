// Right on a 64-bit judge. The first number that it reads chooses what it does.
#pragma GCC optimize("O3")
#pragma warning(disable : 4996)
#define _CRT_SECURE_NO_WARNINGS
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/rope>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/stat.h>
#ifdef __x86_64__
#include <immintrin.h>
#endif
#ifdef _MSC_VER
#include <conio.h>
#define READ scanf_s
#endif
using namespace std;
using namespace __gnu_pbds;
using namespace __gnu_cxx;
#define sz(x) (int)(x).size()
#define FOR(i, n) for (int i = 0; i < (n); i++)
typedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> ordered_set;

struct Sets {
    int up[3];
    Sets() : up{0, 1, 1} {}
    int& find(int at) { return up[at]; }
    bool operator==(const Sets&) const { if (up[1]) { } return true; }
    constexpr int size() const { return 3; }
};
int sign(int n) { if (n < 0) return -1; else if (n >= 0) return 1; }
auto nothing() { FOR(i, 2) { } }
constexpr auto quiet(int& n) { n++; }
int early = [] { for (int i = 0; i < 2; i++) { } return Sets() == Sets(); }();
template <int rank, int = 0> int ranked() { return rank; }
void bye() { puts("bye"); }
void* work(void*) { return nullptr; }

void sizes() {
    vector<int> none, three(3);
    string word = "abc";
    long long last = none.size() - 1, before = word.length() - 4, bytes = sizeof(int) - 5, text = std::strlen("") - 1;
    std::size_t all = -1, lost = word.find('z');
    int narrow = word.find('z');
    cout << last << ' ' << before << ' ' << bytes << ' ' << text << ' ' << all << ' ' << -three.size() << '\n';
    cout << (lost == string::npos) << (lost == -1) << (narrow == string::npos) << (word.find('b') != word.npos) << '\n';
    cout << min(three.size(), word.size()) << max(all, none.size()) << min<size_t>(2, three.size()) << sz(three) << !none.size() << '\n';
    cout << (-1LL < three.size()) << three.size() * 2000000000 << sizeof three[0] / sizeof(char) << size_t(2) << endl;
    printf("%d %d %d\n", 1, three.size(), 2);
    printf("%d %zu %zu %lu %.1Lf\n", 1, three.size(), all, strlen("ab"), 0.5L);
    Sets sets;
    map<int, int> known{{1, 2}};
    sets.find(2) = sets.size();
    printf("%d %d %d\n", sets.find(2), known.find(1)->second, (*known.find(1)).first);
    __int128 large = (__int128)(1LL << 62) * 1000;
    int narrowed[] = {three.size(), sign(2), __builtin_popcountl(-1L)};
    printf("%d %d %d\n", int(large % 20170805), narrowed[0], narrowed[2]);
    random_shuffle(none.begin(), none.end());
    early += [] { if (early) { } return Sets() == Sets(); }();
    nothing();
    quiet(narrow);
    atexit(bye);
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    struct stat file;
    fstat(0, &file);
    char* input = (char*)mmap(0, file.st_size, PROT_READ, MAP_SHARED, 0, 0);
    pthread_t thread;
    if (*input == '1') sizes();
    if (*input == '2') pthread_create(&thread, nullptr, work, nullptr);
    if (*input == '3') system("pause");
    for (char* at = input; *at; at++) putchar_unlocked(*at);
}
