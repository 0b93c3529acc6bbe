/* The textbook recursion. `textbook SIDE ROW COL` prints the grid; with a fourth argument it prints only the
   median milliseconds of that many fills of one buffer. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int *board, width, pieces;

static void cover(int top, int left, int holeRow, int holeCol, int side) {
  if (side == 1) return;
  int piece = ++pieces, half = side / 2, row = top + half, col = left + half;
  if (holeRow < row && holeCol < col) cover(top, left, holeRow, holeCol, half);
  else { board[(row - 1) * width + col - 1] = piece; cover(top, left, row - 1, col - 1, half); }
  if (holeRow < row && holeCol >= col) cover(top, col, holeRow, holeCol, half);
  else { board[(row - 1) * width + col] = piece; cover(top, col, row - 1, col, half); }
  if (holeRow >= row && holeCol < col) cover(row, left, holeRow, holeCol, half);
  else { board[row * width + col - 1] = piece; cover(row, left, row, col - 1, half); }
  if (holeRow >= row && holeCol >= col) cover(row, col, holeRow, holeCol, half);
  else { board[row * width + col] = piece; cover(row, col, row, col, half); }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b) { return *(const double *)a < *(const double *)b ? -1 : 1; }

int main(int argc, char **argv) {
  width = atoi(argv[1]);
  int holeRow = atoi(argv[2]), holeCol = atoi(argv[3]);
  board = calloc((size_t)width * width, sizeof *board);
  cover(0, 0, holeRow, holeCol, width);
  if (argc > 4) {
    int rounds = atoi(argv[4]);
    double times[rounds];
    for (int round = 0; round < rounds; round++) {
      double start = now();
      pieces = 0;
      cover(0, 0, holeRow, holeCol, width);
      times[round] = now() - start;
    }
    qsort(times, rounds, sizeof *times, ascending);
    printf("%f %d\n", times[rounds / 2], board[width * width / 2]);
    return 0;
  }
  for (int row = 0; row < width; row++)
    for (int col = 0; col < width; col++) printf(col + 1 < width ? "%d\t" : "%d\n", board[row * width + col]);
}
