N, M, H = map(int, input().split())
bridges = set()
for _ in range(M):
    bridges.add(tuple(map(int, input().split())))

def end_of(x):
    for y in range(1, H + 1):
        if (y, x) in bridges:
            x += 1
        elif (y, x - 1) in bridges:
            x -= 1
    return x

def best(index, used):
    if all(end_of(x) == x for x in range(1, N + 1)):
        return used
    if used == 3:
        return 9
    fewest = 9
    for i in range(index, H * (N - 1)):
        y, x = i // (N - 1) + 1, i % (N - 1) + 1
        if {(y, x - 1), (y, x), (y, x + 1)} & bridges:
            continue
        bridges.add((y, x))
        fewest = min(fewest, best(i + 1, used + 1))
        bridges.remove((y, x))
    return fewest

ans = best(0, 0)
print(-1 if ans == 9 else ans)

#: bridges
#! best(i + 1, | best(i + 3, | repair-never-tried | *
#! best(i + 1, | best(0, | repeated-work | *
#! def best(index, used):\n | def best(index, used):\n    if used >= 3:\n        return 9\n | repair-rejected | if used >= 3
#! fewest = min(fewest, best(i + 1, used + 1)) | fewest = best(i + 1, used + 1) | wrong-result | print(
