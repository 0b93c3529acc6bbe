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
  unsigned idle = size - 1;  // Bits that no cell holds.

  for (int cell = 0; cell < n * n; cell++) {
    const unsigned a = bit(cell), b = bit(cell + 1), c = bit(cell + n), all = a | b | c;
    // A state can still spend its hole when its covered cells and the finished ones make a multiple of 3.
    const int unspent = (3 - cell % 3) % 3;
    if (cell % n == n - 1 || cell / n == n - 1) {
      idle |= a;
      for (unsigned rest = 0; rest < size; rest = ((rest | idle) + 1) & ~idle) {
        ways[rest] = ways[rest | a] + (covered[rest] == unspent ? ways[rest] : 0);
        ways[rest | a] = 0;
      }
      continue;
    }
    idle &= ~all;
    const unsigned skipped = all | idle;
    for (unsigned rest = 0; rest < size; rest = ((rest | skipped) + 1) & ~skipped) {
      const unsigned A = rest | a, B = rest | b, C = rest | c;
      if (covered[rest] == unspent) {
        const Ways bare = ways[rest];
        ways[B | C] = ways[A | B | C] + bare;
        ways[A | B] = ways[A | C] = bare;
        ways[rest] = ways[A] + bare;
        ways[A | B | C] = ways[rest] + ways[B] + ways[C];
      } else if (covered[rest] == (unspent + 2) % 3) {
        ways[rest] = ways[A];
        ways[A | B | C] = ways[A] + ways[B] + ways[C];
        ways[B] += ways[A | B];
        ways[C] += ways[A | C];
        ways[A] = 0;
      } else {
        ways[B] = ways[A | B];
        ways[C] = ways[A | C];
        ways[A] = 0;
        ways[B | C] += ways[A | B | C] + ways[rest];
        ways[A | B] = ways[A | C] = ways[rest];
      }
    }
  }

  std::string digits;
  for (Ways left = ways[0]; left > 0 || digits.empty(); left /= 10) digits.insert(0, 1, char('0' + left % 10));
  std::puts(digits.c_str());
}
