// A solution of apples with the bug that $BUG names, or with none.
#include <algorithm>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <string>

using Cell = std::pair<int, int>;

int main()
{
    const std::string bug = std::getenv("BUG") == nullptr ? "" : std::getenv("BUG");
    int side = 0;
    int count = 0;
    std::set<Cell> apples;
    std::map<int, char> turns;
    std::cin >> side >> count;
    for (Cell apple; count > 0 && std::cin >> apple.first >> apple.second; count--) {
        apples.insert(apple);
    }
    std::cin >> count;
    for (int time = 0; std::cin >> time;) {
        std::cin >> turns[time];
    }
    std::deque<Cell> body = {{1, 1}};
    Cell way = {0, 1};
    for (int second = 1;; second++) {
        const Cell head = {body.back().first + way.first, body.back().second + way.second};
        if (std::min(head.first, head.second) < 1 || std::max(head.first, head.second) > side ||
            std::count(body.begin() + (bug == "tail"), body.end(), head) > 0) {
            std::cout << second << "\n";
            return 0;
        }
        body.push_back(head);
        if (apples.count(head) == 0) {
            body.pop_front();
        } else if (bug == "unlisted") {
            second += static_cast<int>(body.size() % 2);
        }
        if (bug != "apple") {
            apples.erase(head);
        }
        const char turn = turns[second - (bug == "late")];
        if (turn != '\0') {
            way = turn == 'D' ? Cell{way.second, -way.first} : Cell{-way.second, way.first};
        }
    }
}
