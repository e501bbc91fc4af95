#include "result.h"

void tally_count(Tally *tally, Verdict verdict)
{
    tally->verdicts[verdict]++;
    tally->cases++;
}

size_t tally_failed(const Tally *tally)
{
    return tally->cases - tally->verdicts[VERDICT_AC] - tally->verdicts[VERDICT_SKIP];
}
