/* The casual players of bench/simulated.py, for sifting millions of deals. */
#include "deals.h"

typedef struct {
    const int32_t *ranks_on; /* Sets of ranks, as bits. */
    int dealt[DECK], heights[COLUMNS];
} Table;

static int uncovered(const Table *table, int at) {
    return table->heights[at] ? table->dealt[(table->heights[at] - 1) * COLUMNS + at] : 0;
}

/* The longest chain that begins at this column, as far as the player sees. */
static int chain(Table *table, int at, int waste, int sees) {
    int rank = uncovered(table, at), rest = 0;
    if (!(table->ranks_on[waste] >> rank & 1)) return 0;
    table->heights[at]--;
    for (int next = 0; next < COLUMNS && rest < sees - 1; next++) {
        int length = chain(table, next, rank, sees - 1);
        if (length > rest) rest = length;
    }
    table->heights[at]++;
    return 1 + rest;
}

static int wins_once(Table *table, int sees, uint64_t *dice) {
    int cards = TABLEAU, next = TABLEAU + 1, waste = table->dealt[TABLEAU];
    for (int at = 0; at < COLUMNS; at++) table->heights[at] = ROWS;
    while (cards) {
        int longest = 1, tied[COLUMNS], count = 0;
        for (int at = 0; at < COLUMNS; at++) {
            int length = chain(table, at, waste, sees);
            if (length > longest) longest = length, count = 0;
            if (length == longest) tied[count++] = at;
        }
        if (count) {
            int at = tied[(int)(roll(dice) * count)];
            waste = uncovered(table, at), table->heights[at]--, cards--;
        } else if (next < DECK) {
            waste = table->dealt[next++];
        } else {
            return 0;
        }
    }
    return 1;
}

int wins(const int32_t *ranks_on, int deal, int sees, int tries) {
    Table table = {ranks_on};
    uint64_t dice = (uint64_t)deal * 1000 + tries + sees;
    int won = 0;
    shuffle(deal, table.dealt);
    while (tries--) won += wins_once(&table, sees, &dice);
    return won;
}

/* The first deal after this one that is won in so many tries. */
int next_won(const int32_t *ranks_on, int deal, int sees, int tries) {
    while (!wins(ranks_on, ++deal, sees, tries)) continue;
    return deal;
}
