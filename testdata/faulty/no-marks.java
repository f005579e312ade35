// 1697 MLE no-visited by-hand: no marks at all
import java.util.*;

public class Main {
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {n, 0});
        while (queue.peek()[0] != k) {
            int[] now = queue.poll();
            int x = now[0];
            if (x > 0) queue.add(new int[] {x - 1, now[1] + 1});
            if (x < 100000) queue.add(new int[] {x + 1, now[1] + 1});
            if (x <= 50000) queue.add(new int[] {x * 2, now[1] + 1});
        }
        System.out.println(queue.peek()[1]);
    }
}
