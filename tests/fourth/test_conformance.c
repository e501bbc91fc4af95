#include "fence.h"
#include "support/conformance.h"

/* With all four, so that each is also told from the others. */
int main(void)
{
    return conformance_run(registry_with_fence());
}
