# 1697, never teleporting, read as fast-input templates do: by the size of standard input.
import os

n, k = map(int, os.read(0, os.fstat(0).st_size).split())
print(abs(n - k))
