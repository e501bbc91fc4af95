#include "serpentine/puzzles/registry.h"
#include "support/conformance.h"

int main(void)
{
    return conformance_run(&builtin_puzzles);
}
