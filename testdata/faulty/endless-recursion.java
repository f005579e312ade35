// 1697 MLE recursion-depth slow: a recursion that never ends
// says: endless-recursion.java:6
public class Main {
    static int fewest(int n, int k) {
        if (n == k) return 0;
        return 1 + Math.min(fewest(n - 1, k), Math.min(fewest(n + 1, k), fewest(2 * n, k)));
    }

    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(fewest(in.nextInt(), in.nextInt()));
    }
}
