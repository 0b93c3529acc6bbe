import { expect, test } from 'vitest';
import { arraySideIn } from '../src/languages/fixed-arrays';

test.each([
  ['int tile = 1, board[20][20];', 20],
  ['#define MAX 50 // side\nstatic int board[MAX][MAX] = {0};', 50],
  ['const int K = 5;\nconst int N = 1 << K;\nshort a[N + 1][N + 1];', 33],
  ['int step[4][2] = {{0, 0}}; char board[40][30];', 30],
  ['int small[20][20]; int board[1025][1025];', 1025],
  ['int small[20][20]; int main() { int n; int board[n][n]; }', undefined],
  ['// int board[20][20];\nint **board; int x = board[20][20];', undefined],
])('the array side of %j is %s', (code, side) => expect(arraySideIn(new Map([['a.c', code]]))).toBe(side));
