// Counts the tilings of an n×n board with one hole anywhere, by the method of packages/core/src/count: 2×2 boxes in
// reading order, over one array of 2^(n+1) states that is updated in place. Cells have 128 bits, enough for n ≤ 19.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

using Ways = unsigned __int128;

int main(int, char** argv) {
  const int n = std::atoi(argv[1]);
  const unsigned size = 2u << n;
  std::vector<Ways> ways(size);
  std::vector<unsigned char> covered(size);
  for (unsigned state = 1; state < size; state++) covered[state] = (covered[state & (state - 1)] + 1) % 3;
  const auto bit = [n](int cell) { return 1u << cell % (n + 1); };
  ways[0] = 1;

  for (int cell = 0; cell < n * n; cell++) {
    const unsigned a = bit(cell), b = bit(cell + 1), c = bit(cell + n), all = a | b | c;
    // A state can still spend its hole when its covered cells and the finished ones make a multiple of 3.
    const int unspent = (3 - cell % 3) % 3;
    if (cell % n == n - 1 || cell / n == n - 1) {
      for (unsigned rest = 0; rest < size; rest = ((rest | a) + 1) & ~a) {
        ways[rest] = ways[rest | a] + (covered[rest] == unspent ? ways[rest] : 0);
        ways[rest | a] = 0;
      }
      continue;
    }
    for (unsigned rest = 0; rest < size; rest = ((rest | all) + 1) & ~all) {
      const Ways bare = ways[rest], onlyA = ways[rest | a], onlyB = ways[rest | b], onlyC = ways[rest | c];
      const int shortBy = (unspent + 3 - covered[rest]) % 3;
      const Ways alone = shortBy == 0 ? bare : 0;
      ways[rest] = onlyA + alone;
      ways[rest | b] = ways[rest | a | b] + (shortBy == 1 ? onlyB : 0);
      ways[rest | c] = ways[rest | a | c] + (shortBy == 1 ? onlyC : 0);
      ways[rest | b | c] = ways[rest | all] + bare + (shortBy == 2 ? ways[rest | b | c] : 0);
      ways[rest | a] = 0;
      ways[rest | a | b] = ways[rest | a | c] = bare;
      ways[rest | all] = onlyA + onlyB + onlyC + alone;
    }
  }

  std::string digits;
  for (Ways left = ways[0]; left > 0 || digits.empty(); left /= 10) digits.insert(0, 1, char('0' + left % 10));
  std::puts(digits.c_str());
}
