// 1697 WA no-overshoot slow: the array ends at the larger of N and K
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int[] time = new int[Math.max(n, k) + 1];
        time[n] = 1;
        Queue<Integer> queue = new ArrayDeque<>(List.of(n));
        while (!queue.isEmpty()) {
            int x = queue.poll();
            for (int next : new int[] {x - 1, x + 1, x * 2}) {
                if (next < 0 || next >= time.length || time[next] > 0) continue;
                time[next] = time[x] + 1;
                queue.add(next);
            }
        }
        System.out.println(time[k] - 1);
    }
}
