// 1697 RE out-of-bounds slow: the array is one cell short
// says: array-one-short.java:13: java
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int[] time = new int[100000];
        Deque<Integer> queue = new ArrayDeque<>();
        for (int x = n; x != k; x = queue.poll()) {
            for (int next : new int[] {x - 1, x + 1, x * 2}) {
                if (next < 0 || next > 100000 || time[next] > 0) continue;
                time[next] = time[x] + 1;
                queue.add(next);
            }
        }
        System.out.println(time[k]);
    }
}
