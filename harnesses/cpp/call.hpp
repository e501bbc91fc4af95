// Goes before a solution, and calls its SERPENTINE_METHOD on the matrix on standard input.
// Nothing of ours follows the solution, so a brace that it leaves open is reported in it.
#line 1 "the judge's call"
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

using namespace std;

class Solution;

// As a template, this is compiled at the end of the file, when the class is known.
template <typename Class> int serpentine_call(vector<vector<int>> &matrix)
{
    return (new Class())->SERPENTINE_METHOD(matrix);
}

int main()
{
    vector<vector<int>> matrix;
    for (getchar(); getchar() == '['; getchar()) {
        matrix.emplace_back();
        int number = 0;
        for (int next = ','; next == ',' && scanf("%d", &number) == 1; next = getchar()) {
            matrix.back().push_back(number);
        }
    }
    const int answer = serpentine_call<Solution>(matrix);
    FILE *file = fopen(getenv("OUTPUT_PATH"), "w");
    fprintf(file, "%d\n", answer);
    return fclose(file);
}

#define main unused_main
