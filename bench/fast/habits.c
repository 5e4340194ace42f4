/* golf/analysis/habits.py: whole games by a player who keeps some habits. */
#include <string.h>

#include "deals.h"

enum { CHAIN, TALL, ENDS, RUN, ANSWER, CROWD };

typedef struct {
    double weights[CROWD + 1];  /* 0 for a habit that the player lacks. */
    double wobble;              /* The most by which it misjudges a stop's points. */
    int32_t ranks_on[KING + 1]; /* Sets of ranks, as bits. */
    int32_t hosts[KING + 1][2]; /* A rank with only one has it twice. */
    int32_t run_seen;
} Player;

typedef struct {
    const Player *player;
    int ranks[COLUMNS][ROWS], heights[COLUMNS], on_table[KING + 1], in_stock[KING + 1];
    int cards, stock, best[COLUMNS];
    double fewest;
} Table;

static uint64_t dice;
static uint32_t turn; /* Counts every turn of every game. */

static int uncovered(const Table *table, int at) {
    return table->heights[at] ? table->ranks[at][table->heights[at] - 1] : 0;
}

static int longest(Table *table, int fitting, int most) {
    int best = 0;
    for (int at = 0; at < COLUMNS && best < most; at++) {
        int rank = uncovered(table, at);
        if (!(fitting >> rank & 1)) continue;
        table->heights[at]--;
        int run = 1 + longest(table, table->player->ranks_on[rank], most - 1);
        table->heights[at]++;
        if (run > best) best = run;
    }
    return best;
}

static double points(Table *table) {
    const Player *player = table->player;
    const double *weights = player->weights;
    const int *counts = table->on_table;
    if (!table->cards) return -1e9;
    if (!table->stock) return weights[CHAIN] * table->cards;
    int squares = 0, showing = 0, fitting = 0, dead = 0;
    double crowding = 0, mean = table->cards / (double)KING;
    for (int at = 0; at < COLUMNS; at++) {
        squares += table->heights[at] * table->heights[at];
        showing |= 1 << uncovered(table, at);
    }
    for (int rank = 1; rank <= KING; rank++) {
        const int32_t *near = player->hosts[rank];
        if (table->in_stock[rank]) fitting |= player->ranks_on[rank];
        if (!(player->ranks_on[rank] & showing)) dead += table->in_stock[rank];
        crowding += (counts[rank] - mean) * (counts[rank] - counts[near[0]] - counts[near[1]]);
    }
    return weights[CHAIN] * table->cards
        + weights[TALL] * (squares - table->cards * table->cards / (double)COLUMNS)
        + weights[ENDS] * (counts[1] + counts[KING])
        + weights[RUN] * -longest(table, fitting, player->run_seen)
        + weights[ANSWER] * (dead / (double)table->stock)
        + weights[CROWD] * crowding;
}

static void move(Table *table, int at, int rank, int by) {
    table->heights[at] += by, table->on_table[rank] += by, table->cards += by;
}

/* Whether this turn has come to the same tableau and waste card by another way. */
static int met_before(const Table *table, int waste) {
    static struct { uint32_t turn; int32_t wastes; } met[1 << 3 * COLUMNS];
    int place = 0;
    for (int at = 0; at < COLUMNS; at++) place = place << 3 | table->heights[at];
    int wastes = met[place].turn == turn ? met[place].wastes : 0;
    met[place].turn = turn, met[place].wastes = wastes | 1 << waste;
    return wastes >> waste & 1;
}

static void try_stops(Table *table, int waste) {
    if (met_before(table, waste)) return;
    int fitting = table->player->ranks_on[waste], runs_out = 1;
    for (int at = 0; at < COLUMNS; at++) runs_out &= !(fitting >> uncovered(table, at) & 1);
    if (runs_out || table->player->weights[CHAIN]) {
        double here = points(table) + table->player->wobble * (roll(&dice) - roll(&dice));
        if (here < table->fewest) {
            table->fewest = here;
            memcpy(table->best, table->heights, sizeof table->best);
        }
    }
    for (int at = 0; at < COLUMNS; at++) {
        int rank = uncovered(table, at);
        if (!(fitting >> rank & 1)) continue;
        move(table, at, rank, -1);
        try_stops(table, rank);
        move(table, at, rank, 1);
    }
}

static int strokes(const Player *player, int number) {
    int dealt[DECK];
    Table table = {player, .stock = DECK - TABLEAU};
    shuffle(number, dealt);
    for (int card = 0; card < TABLEAU; card++) {
        table.ranks[card % COLUMNS][card / COLUMNS] = dealt[card];
        move(&table, card % COLUMNS, dealt[card], 1);
    }
    for (int card = TABLEAU; card < DECK; card++) table.in_stock[dealt[card]]++;
    for (int card = TABLEAU; card < DECK && table.cards; card++) {
        table.in_stock[dealt[card]]--, table.stock--, table.fewest = 1e9, turn++;
        try_stops(&table, dealt[card]);
        for (int at = 0; at < COLUMNS; at++)
            while (table.heights[at] > table.best[at]) move(&table, at, uncovered(&table, at), -1);
    }
    return table.cards;
}

void play(const Player *player, const int32_t *deals, int count, uint8_t *scores) {
    dice = count ? deals[0] : 0;
    for (int each = 0; each < count; each++) scores[each] = strokes(player, deals[each]);
}
