/* golf/analysis/chains.py and network.py: where chains lead, and what the network makes of them. */
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { KING = 13, SUITS = 4, COLUMNS = 7, ROWS = 5, STOCK = 16, LANES = 832 };

typedef struct { int16_t lane[LANES]; } Sum;

typedef struct {
    Sum on_tableau[KING + 1][SUITS + 1], in_stock[KING + 1][SUITS + 1], sizes[STOCK + 1];
    double blends[STOCK + 1][4], luck_scale, trouble_scale;
    int32_t links[KING + 1];
} Network;

typedef struct {
    int32_t ranks[COLUMNS][ROWS], heights[COLUMNS], in_stock[KING + 1];
    const Sum *columns[COLUMNS][ROWS + 1]; /* By height. */
} Sight;

typedef struct Tableau Tableau;
typedef struct { int count; Tableau **at; } Stops;

struct Tableau {
    unsigned __int128 number; /* As in Python, where it settles ties. */
    int serial;
    Stops stops[KING + 1], likely[KING + 1];
    Sum sum;
};

typedef struct { double win, strokes; } Outlook;

enum { COUNTS = 3 * 6, LEFT = COUNTS + 3 * (KING + 1), HEIGHTS = 1 << (3 * COLUMNS) };

static const Network *network;
static Sight sight;
static int turn, tableaus_met;

/* All that a turn works out comes from one arena, which the next turn uses again. */
static char arena[1 << 30] __attribute__((aligned(64)));
static size_t used;

static void *room_for(size_t size) {
    void *start = arena + used;
    used += (size + 15) & ~15;
    if (used > sizeof arena) abort();
    return start;
}

static int height_of(int heights, int column) { return heights >> 3 * column & 7; }
static int heights_of(const Tableau *tableau) { return tableau->number & (HEIGHTS - 1); }
static int cards_left(const Tableau *tableau) { return tableau->number >> LEFT; }

static void add(Sum *restrict total, const Sum *restrict part) {
    for (int at = 0; at < LANES; at++) total->lane[at] += part->lane[at];
}

/* The tableau whose columns have these heights, three bits each. */
static Tableau *tableau_of(int heights) {
    static struct { int turn; Tableau *tableau; } known[HEIGHTS];
    if (known[heights].turn == turn) return known[heights].tableau;
    Tableau *made = memset(room_for(sizeof *made), 0, sizeof *made);
    int counts[KING + 1] = {0};
    made->serial = tableaus_met++;
    made->number = heights;
    for (int column = 0; column < COLUMNS; column++) {
        int height = height_of(heights, column);
        if (height) add(&made->sum, sight.columns[column][height]);
        for (int row = 0; row < height; row++) counts[sight.ranks[column][row]]++;
    }
    for (int rank = 1; rank <= KING; rank++) {
        add(&made->sum, &network->on_tableau[rank][counts[rank]]);
        made->number += (unsigned __int128)counts[rank] << (COUNTS + 3 * rank);
        made->number += (unsigned __int128)counts[rank] << LEFT;
    }
    known[heights].turn = turn;
    return known[heights].tableau = made;
}

static int holds(Stops stops, const Tableau *tableau) {
    for (int at = 0; at < stops.count; at++)
        if (stops.at[at] == tableau) return 1;
    return 0;
}

static Stops stops_of(Tableau *tableau, int waste) {
    if (tableau->stops[waste].count) return tableau->stops[waste];
    int heights = heights_of(tableau), picks = 0, most = 1;
    Stops further[COLUMNS];
    for (int column = 0; column < COLUMNS; column++) {
        int height = height_of(heights, column), rank = height ? sight.ranks[column][height - 1] : 0;
        if (network->links[waste] >> rank & 1) {
            further[picks] = stops_of(tableau_of(heights - (1 << 3 * column)), rank);
            most += further[picks++].count;
        }
    }
    Stops stops = {1, room_for(most * sizeof(Tableau *))};
    stops.at[0] = tableau;
    for (int pick = 0; pick < picks; pick++)
        for (int at = 0; at < further[pick].count; at++)
            if (!pick || !holds(stops, further[pick].at[at]))
                stops.at[stops.count++] = further[pick].at[at];
    return tableau->stops[waste] = stops;
}

static Outlook estimate(const Sum *tableau, const Sum *stock, const double *blend) {
    /* In turn the units add to luck, add to trouble, and take from each. */
    int16_t sums[32] = {0};
    for (int start = 0; start < LANES; start += 32)
        for (int at = 0; at < 32; at++) {
            int16_t unit = tableau->lane[start + at] + stock->lane[start + at];
            sums[at] += unit > 0 ? unit : 0;
        }
    int16_t luck = 0, trouble = 0;
    for (int at = 0; at < 32; at += 4) {
        luck += sums[at] - sums[at + 2];
        trouble += sums[at + 1] - sums[at + 3];
    }
    double bad = trouble / network->trouble_scale, good = luck / network->luck_scale;
    double strokes = blend[0] * bad + blend[1] * good, log_odds = blend[2] * bad + blend[3] * good;
    return (Outlook){1 / (1 + exp(-log_odds)), log(1 + exp(strokes))};
}
