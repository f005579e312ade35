// 1697, never teleporting, in a package and in a class that is not named after the file.
package boj.bfs;

public class BOJ_1697_숨바꼭질 {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(Math.abs(in.nextInt() - in.nextInt()));
    }
}
