import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;

/** A solution of apples with the bug that $BUG names, or with none. */
public final class Main {
    private static final int ROW = 1000;

    public static void main(String[] arguments) {
        String bug = System.getenv().getOrDefault("BUG", "");
        Scanner input = new Scanner(System.in);
        int side = input.nextInt();
        Set<Integer> apples = new HashSet<>();
        for (int left = input.nextInt(); left > 0; left--) {
            apples.add(input.nextInt() * ROW + input.nextInt());
        }
        Map<Integer, String> turns = new HashMap<>();
        for (int left = input.nextInt(); left > 0; left--) {
            turns.put(input.nextInt(), input.next());
        }
        int[] ways = {1, ROW, -1, -ROW};
        ArrayDeque<Integer> body = new ArrayDeque<>();
        body.add(ROW + 1);
        for (int second = 1, way = 0;; second++) {
            int head = body.getLast() + ways[way];
            boolean isForgiven = bug.equals("tail") && head == body.getFirst();
            if (Math.min(head / ROW, head % ROW) < 1 || Math.max(head / ROW, head % ROW) > side
                    || (body.contains(head) && !isForgiven)) {
                System.out.println(second);
                return;
            }
            body.add(head);
            if (!apples.contains(head)) {
                body.remove();
            } else if (bug.equals("unlisted")) {
                second += body.size() % 2;
            }
            if (!bug.equals("apple")) {
                apples.remove(head);
            }
            String turn = turns.get(bug.equals("late") ? second - 1 : second);
            way = turn == null ? way : (way + (turn.equals("D") ? 1 : 3)) % 4;
        }
    }
}
