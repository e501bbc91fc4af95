#include "serpentine/cli/cli.h"
#include "serpentine/puzzles/registry.h"

int main(int argc, char **argv)
{
    cli_prepare_process();
    return (int)cli_main(argc, argv, &builtin_puzzles);
}
