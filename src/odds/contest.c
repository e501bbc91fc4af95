#include "contest.h"

void contest_add_round(Contest *contest, Ends ends, Real before, Real after)
{
    for (int32_t player = 0; player < contest->players; player++) {
        Real others_survive = 1;
        for (int32_t other = 0; other < contest->players; other++) {
            if (other != player) {
                others_survive *= other < player ? after : before;
            }
        }
        contest->wins[player] += ends.by[END_GOAL] * others_survive;
        contest->drawn += ends.by[END_LOOP] * others_survive;
    }
}

/* After k more rounds a pawn survives with chance `safe + fading * stay^k`. The product over the
 * other players is a polynomial in stay^k, and each of its terms sums as a geometric series. */
static Real others_outlast(const Contest *contest, int32_t player, Real safe, Real fading,
                           Real stay)
{
    Real terms[MAX_PAWNS] = {1};
    for (int32_t other = 1; other < contest->players; other++) {
        const Real slope = other <= player ? fading * stay : fading;
        for (int32_t power = other; power > 0; power--) {
            terms[power] = terms[power] * safe + terms[power - 1] * slope;
        }
        terms[0] *= safe;
    }
    Real sum = 0;
    Real divisor = 0; /* (1 - stay^(power + 1)) / (1 - stay), without the subtractions */
    for (int32_t power = 0; power < contest->players; power++) {
        divisor = 1 + stay * divisor;
        sum += terms[power] / divisor;
    }
    return sum;
}

void contest_add_tail(Contest *contest, const Outlook *outlook, Real trapped)
{
    const Real *ends = outlook->ends.by;
    const Real safe = trapped + ends[END_TRAP];
    Real all_trapped = 1;
    for (int32_t player = 0; player < contest->players; player++) {
        const Real share = others_outlast(contest, player, safe, ends[END_GOAL] + ends[END_LOOP],
                                          1 - outlook->rate);
        contest->wins[player] += ends[END_GOAL] * share;
        contest->drawn += ends[END_LOOP] * share;
        all_trapped *= safe;
    }
    contest->drawn += all_trapped;
}
