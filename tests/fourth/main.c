#include "fence.h"
#include "serpentine/cli/cli.h"

int main(int argc, char **argv)
{
    cli_prepare_process();
    return (int)cli_main(argc, argv, registry_with_fence());
}
