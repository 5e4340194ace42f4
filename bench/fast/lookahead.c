/* golf/analysis/lookahead.py, function for function. It works on one turn at a time. */
#include "chains.h"

enum { SHORTLISTS = 5, REPLIES = 3, CACHE = 1 << 22 };

typedef struct { int32_t width; double margin; } Limit;
typedef struct {
    double win, budget, trend;
    Limit shortlists[SHORTLISTS], replies[REPLIES], likely;
} Limits;

typedef struct Stock {
    int number, size, counts[KING + 1];
    struct Stock *without[KING + 1];
    Sum sum;
} Stock;

typedef struct { double value; Tableau *stop; } Valued;

static Limits limits;
static Stock *whole_stock;
static int strides[KING + 2];

static int least(int one, int other) { return one < other ? one : other; }

/* A stock's number has a digit for each rank's count. */
static Stock *stock_of(int number) {
    static struct { int turn; Stock *stock; } known[1 << STOCK];
    if (known[number].turn == turn) return known[number].stock;
    Stock *made = memset(room_for(sizeof *made), 0, sizeof *made);
    made->number = number;
    for (int rank = 1; rank <= KING; rank++) {
        made->size += made->counts[rank] = number % strides[rank + 1] / strides[rank];
        add(&made->sum, &network->in_stock[rank][made->counts[rank]]);
    }
    add(&made->sum, &network->sizes[made->size]);
    known[number].turn = turn;
    return known[number].stock = made;
}

static Stock *without(Stock *stock, int rank) {
    if (!stock->without[rank]) stock->without[rank] = stock_of(stock->number - strides[rank]);
    return stock->without[rank];
}

static double guess(Tableau *stop, Stock *stock) {
    if (!stock->size) return -cards_left(stop);
    Outlook outlook = estimate(&stop->sum, &stock->sum, network->blends[stock->size]);
    return limits.win * outlook.win - outlook.strokes;
}

static double expected(Tableau *tableau, Stock *stock, int depth);

static double value_of(Tableau *stop, Stock *stock, int depth) {
    static struct { int turn; uint64_t key; double value; } known[CACHE];
    if (!stop->number) return limits.win;
    uint64_t key = (uint64_t)stop->serial << 24 | stock->number << 5 | depth;
    uint64_t slot = (stop->serial * 509 + (key & 0xffffff) * 0x9e3779b1u % 65521) % CACHE;
    while (known[slot].turn == turn && known[slot].key != key) slot = (slot + 7919) % CACHE;
    if (known[slot].turn != turn) {
        known[slot].turn = turn;
        known[slot].key = key;
        known[slot].value = depth ? expected(stop, stock, depth) : guess(stop, stock);
    }
    return known[slot].value;
}

static int is_better(Valued one, Valued other) {
    return one.value != other.value ? one.value > other.value : one.stop->number < other.stop->number;
}

static Valued valued(Tableau *stop, Stock *stock, int depth) {
    double now = value_of(stop, stock, depth);
    if (stock == whole_stock && depth && depth < stock->size)
        return (Valued){now + limits.trend * (now - value_of(stop, stock, depth - 1)), stop};
    return (Valued){now, stop};
}

static Valued best_of(Stops stops, Stock *stock, int depth) {
    Valued best = {-INFINITY, NULL};
    for (int at = 0; at < stops.count; at++) {
        Valued next = valued(stops.at[at], stock, depth);
        if (is_better(next, best)) best = next;
    }
    return best;
}

static Stops shortlist(Stops stops, Stock *stock, int depth, Limit limit) {
    Valued ranked[stops.count];
    for (int count = 0; count < stops.count; count++) {
        Valued next = valued(stops.at[count], stock, depth);
        int at = count;
        for (; at && is_better(next, ranked[at - 1]); at--) ranked[at] = ranked[at - 1];
        ranked[at] = next;
    }
    double best = ranked[0].value, chance = fmax(0, (best + 4) / (limits.win + 4));
    double lowest = best - limit.margin * fmin(1 + 8 * chance, 6 * (1 - chance));
    int width = least(stops.count, limit.width);
    Stops kept = {0, room_for(width * sizeof(Tableau *))};
    for (int at = 0; at < width; at++)
        if (!at || ranked[at].value > lowest) kept.at[kept.count++] = ranked[at].stop;
    return kept;
}

static Stops stops_after(Tableau *tableau, int rank, Stock *stock) {
    Stops stops = stops_of(tableau, rank);
    for (int at = 0; at < stops.count; at++)
        if (!stops.at[at]->number) return (Stops){1, stops.at + at};
    if (stock == whole_stock || stock->size <= 2 || stops.count == 1) return stops;
    if (!tableau->likely[rank].count)
        tableau->likely[rank] = shortlist(stops, whole_stock, 0, limits.likely);
    return tableau->likely[rank];
}

static Valued best_reply(Stops stops, Stock *stock, int depth) {
    for (int ahead = 0; ahead < depth && stops.count > 1; ahead++)
        stops = shortlist(stops, stock, ahead, limits.replies[least(ahead, REPLIES - 1)]);
    return best_of(stops, stock, depth);
}

static double expected(Tableau *tableau, Stock *stock, int depth) {
    double total = 0;
    for (int rank = 1; rank <= KING; rank++)
        if (stock->counts[rank]) {
            Stops stops = stops_after(tableau, rank, stock);
            total += stock->counts[rank] * best_reply(stops, without(stock, rank), depth - 1).value;
        }
    return total / stock->size;
}

static double cost_of(Stops stops, int depth) {
    double cost = 0, draws = 0, size = whole_stock->size;
    for (int rank = 1; rank <= KING; rank++)
        if (whole_stock->counts[rank]) {
            draws++;
            for (int at = 0; at < stops.count; at++) cost += stops_of(stops.at[at], rank).count;
        }
    double branching = pow(cost / stops.count / draws, 0.5);
    for (int drawn = 1; drawn < depth; drawn++)
        cost *= fmax(branching, draws * (size - drawn) / size / pow(drawn, 0.5));
    return cost;
}

static Outlook outlook_of(Tableau *stop, Stock *stock, int depth) {
    if (!stop->number || !stock->size) return (Outlook){!stop->number, cards_left(stop)};
    if (!depth) return estimate(&stop->sum, &stock->sum, network->blends[stock->size]);
    double wins = 0, strokes = 0;
    for (int rank = 1; rank <= KING; rank++)
        if (stock->counts[rank]) {
            Stock *rest = without(stock, rank);
            Stops stops = stops_after(stop, rank, stock);
            Tableau *reply = stops.count > 1 ? best_reply(stops, rest, depth - 1).stop : stops.at[0];
            Outlook after = outlook_of(reply, rest, depth - 1);
            wins += stock->counts[rank] * after.win;
            strokes += stock->counts[rank] * after.strokes;
        }
    return (Outlook){wins / stock->size, strokes / stock->size};
}

/* What follows is called from Python, which names a tableau by its heights. */

void begin(const Network *its_network, const Sight *its_sight, const Limits *its_limits) {
    network = its_network, sight = *its_sight, limits = *its_limits;
    turn++, used = 0, tableaus_met = 0;
    strides[1] = 1;
    for (int rank = 1; rank <= KING; rank++) strides[rank + 1] = strides[rank] * (sight.in_stock[rank] + 1);
    whole_stock = stock_of(strides[KING + 1] - 1);
}

int best(const int *heights, int count) {
    Stops stops = {count, room_for(count * sizeof(Tableau *))};
    for (int at = 0; at < count; at++) stops.at[at] = tableau_of(heights[at]);
    if (holds(stops, tableau_of(0))) return 0;
    int reached = 0;
    for (int depth = 1; depth <= whole_stock->size; depth++) {
        Limit limit = limits.shortlists[least(depth, SHORTLISTS) - 1];
        Stops rivals = shortlist(stops, whole_stock, reached, limit);
        while (rivals.count > 2 && depth > 1 && cost_of(rivals, depth) > limits.budget) rivals.count--;
        if (rivals.count == 1 || (depth > 1 && cost_of(rivals, depth) > limits.budget)) break;
        stops = rivals, reached = depth;
    }
    return heights_of(best_of(stops, whole_stock, reached).stop);
}

Outlook outlook(int heights, int depth) {
    return outlook_of(tableau_of(heights), whole_stock, least(depth, whole_stock->size));
}
