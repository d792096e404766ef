from collections import defaultdict

n, m, h = map(int, input().split())
rows = defaultdict(list)
for _ in range(m):
    a, b = map(int, input().split())
    rows[a].append(b)

def solved():
    lines = list(range(n + 1))
    for a in range(1, h + 1):
        for b in rows[a]:
            lines[b], lines[b + 1] = lines[b + 1], lines[b]
    if lines == sorted(lines):
        return True
    return False

def add(left, top):
    if not left:
        return solved()
    for a in range(top, h + 1):
        for b in range(1, n):
            if all(abs(b - other) > 1 for other in rows[a]):
                rows[a].append(b)
                if add(left - 1, a):
                    return True
                rows[a].pop()
    return False

print(next((k for k in range(4) if add(k, 1)), -1))

#: rows
#! > 1 for | > 0 for | illegal-rung | rows[a].append(b)\n                if
#! > 1 for | > 2 for | repair-never-tried
#! rows[a].pop() | rows[a].pop(0) | illegal-rung
