// The textbook program as a student of C++ hands it in.
#include <iomanip>
#include <iostream>
using namespace std;
int board[100][100], pieces;
void cover(int top, int left, int row, int col, int side) {
  if (side == 1) return;
  int piece = ++pieces, half = side / 2;
  for (int q = 0; q < 4; q++) {
    int t = top + q / 2 * half, l = left + q % 2 * half, r = top + half - 1 + q / 2, c = left + half - 1 + q % 2;
    if (row >= t && row < t + half && col >= l && col < l + half) cover(t, l, row, col, half);
    else { board[r][c] = piece; cover(t, l, r, c, half); }
  }
}
int main() {
  int side, row, col;
  cout << "Side, row and column: ";
  cin >> side >> row >> col;
  cover(0, 0, row, col, side);
  for (int r = 0; r < side; r++) { for (int c = 0; c < side; c++) cout << setw(5) << board[r][c]; cout << endl; }
}
