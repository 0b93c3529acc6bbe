// The textbook program as a student of Java hands it in.
import java.util.Scanner;

class Main {
  static int[][] board;
  static int pieces;

  static void cover(int top, int left, int row, int col, int side) {
    if (side == 1) return;
    int piece = ++pieces, half = side / 2;
    for (int q = 0; q < 4; q++) {
      int t = top + q / 2 * half, l = left + q % 2 * half, r = top + half - 1 + q / 2, c = left + half - 1 + q % 2;
      if (row >= t && row < t + half && col >= l && col < l + half) cover(t, l, row, col, half);
      else { board[r][c] = piece; cover(t, l, r, c, half); }
    }
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int side = in.nextInt(), row = in.nextInt(), col = in.nextInt();
    board = new int[side][side];
    cover(0, 0, row, col, side);
    for (int[] cells : board) {
      for (int cell : cells) System.out.print(cell + "\t");
      System.out.println();
    }
  }
}
