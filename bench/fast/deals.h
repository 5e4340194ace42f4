/* The deals, and the dice of the simulated players. */
#include <stdint.h>

enum { KING = 13, COLUMNS = 7, ROWS = 5, TABLEAU = 35, DECK = 52 };

/* golf/engine/deals.py, in ranks. */
static void shuffle(int64_t number, int *dealt) {
    int deck[DECK];
    for (int card = 0; card < DECK; card++) deck[card] = card / 4 + 1;
    for (int last = DECK - 1; last > 0; last--) {
        number = (214013 * number + 2531011) % (1LL << 31);
        int other = (number >> 16) % (last + 1), rank = deck[last];
        deck[last] = deck[other], deck[other] = rank;
    }
    for (int card = 0; card < DECK; card++) dealt[card] = deck[DECK - 1 - card];
}

/* From 0 up to 1, by Knuth's MMIX generator. */
static double roll(uint64_t *dice) {
    *dice = *dice * 6364136223846793005u + 1442695040888963407u;
    return (*dice >> 32) / 4294967296.0;
}
