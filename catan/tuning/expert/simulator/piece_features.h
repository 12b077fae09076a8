// The features of catan/bots/expert/features/production.py and expansion.py, in the same order.
#pragma once
#include "catastrophes.h"

#define PUT(value) (*out++ = (value))

static double dots_value(const Board *board, const Seat *seat, int corner) {
    double value = 0;
    for (int kind = 0; kind <= GOLD_DOTS; kind++) value += board->yields[corner][kind] * seat->demands[kind];
    return value;
}

static int flood_dots(const Board *board, int corner) {
    return size_of(board->grid->corner_hexes[corner] & board->land) == 1 ? board->dots_around[corner] : 0;
}

static int epidemic_dots(const Board *board, int corner) {
    int dots = 0;
    FOR_EACH(hex, board->grid->corner_hexes[corner] & ~board->coastal) dots += DOTS[board->chips[hex]];
    return dots;
}

static double site_value(const State *s, const Seat *seat, int corner) {
    const Board *board = s->board;
    double value = dots_value(board, seat, corner);
    if (board->harbour_kinds[corner])
        FOR_KINDS(kind) {
            double better = 1.0 / rate_at(board->harbour_kinds[corner], kind) - 1.0 / seat->rates[kind];
            value += (seat->income[kind] + board->yields[corner][kind]) * MAX(0, better);
        }
    return s->variant ? value - flood_dots(board, corner) / 3.0 : value;
}

static double purchases_in_36_rolls(const Seat *seat, const int8_t *cost) {
    double number = (double)seat->total_income / total_of(cost, KINDS);
    for (int step = 0; step < 2; step++) {
        double supply = seat->income[GOLD_DOTS], price = 0;
        FOR_KINDS(kind) {
            double worth = seat->income[kind] < number * cost[kind] ? 1 : 1.0 / seat->rates[kind];
            supply += seat->income[kind] * worth, price += cost[kind] * worth;
        }
        number = supply / price;
    }
    return number;
}

static void find_hazards(const State *s, const Seat *seat, Mask hexes, float *out) {
    const Board *board = s->board;
    float spare_dots = 0;
    for (int chip = 2; chip <= 12; chip++) spare_dots += board->stock_chips[chip] * DOTS[chip];
    spare_dots /= MAX(1, total_of(board->stock_chips, 13));
    FOR_EACH(hex, hexes) {
        float shares = shares_of(s, seat, hex), dots = DOTS[board->chips[hex]],
              gain = dots ? 0 : shares * spare_dots;
        out[0] += has(board->coastal, hex) * shares * dots * dots / 80;
        out[1] += (board->terrains[hex] != HILLS) * shares * dots * dots / 80;
        if (board->terrains[hex] == DESERT)
            out[8] = MAX(out[8], gain / 6);
        else
            out[6] = MAX(out[6], gain / 6), out[7] += gain / 10;
    }
    FOR_EACH(corner, seat->settlements)
        out[2] += flood_dots(board, corner) / 10.0, out[5] += epidemic_dots(board, corner) / 15.0;
    FOR_EACH(corner, seat->cities)
        out[2] += flood_dots(board, corner) / 5.0, out[3] += board->dots_around[corner] / 20.0;
    FOR_EACH(corner, seat->cities & ~s->vaccinated) out[4] += epidemic_dots(board, corner) / 15.0;
}

static const int8_t ROAD_AND_SETTLEMENT[KINDS] = {2, 2, 1, 1, 0};

static void find_production(const State *s, Seat *seat) {
    static const double DEMANDS[KINDS] = {0.9, 0.9, 0.85, 1.15, 1.15};
    const Board *board = s->board;
    Mask hexes = union_of(board->grid->corner_hexes, buildings(seat)) & board->land;
    int *income = memset(seat->income, 0, sizeof seat->income), total = 0, most = 0, numbers = 0, covered = 0;
    FOR_EACH(hex, hexes) {
        int chip = board->chips[hex], dots = DOTS[chip] * shares_of(s, seat, hex);
        income[kind_yielded(board->terrains[hex])] += dots, total += dots, most = MAX(most, dots);
        covered += DOTS[chip] * !(numbers >> chip & 1), numbers |= 1 << chip;
    }
    seat->total_income = total, seat->production_guess = 0.07 * total, seat->demands[GOLD_DOTS] = 1.3;
    double tradable = 0, first = 0, second = 0;
    FOR_KINDS(kind) tradable += (double)income[kind] / seat->rates[kind];
    FOR_KINDS(kind) {
        double supply =
            income[kind] + income[GOLD_DOTS] + 0.6 * (tradable - (double)income[kind] / seat->rates[kind]);
        seat->waits[kind] = (supply + 0.1) / (supply + 4.1);
        seat->demands[kind] = DEMANDS[kind] * (0.7 + 2.0 / (3 + income[kind]));
    }
    FOR_EACH(corner, size_of(seat->cities) < CITY_PIECES ? seat->settlements : NONE) {
        double value = 0.5 + dots_value(board, seat, corner) / 10;
        second = MAX(second, MIN(first, value)), first = MAX(first, value);
    }
    seat->gains[2] = first;
    float *out = memset(seat->production, 0, sizeof seat->production);
    for (int kind = 0; kind <= GOLD_DOTS; kind++)
        PUT(income[kind] / 10.0), seat->production_guess += 0.1 * !!income[kind];
    FOR_KINDS(kind) PUT(income[kind] / (income[kind] + 3.0));
    FOR_KINDS(kind) PUT((4 - seat->rates[kind]) / 2.0);
    PUT(total / 20.0), PUT(sqrt(total / 20.0)), PUT(tradable / 6);
    const int8_t *costs[] = {ROAD_AND_SETTLEMENT, COSTS[CITY], COSTS[BUY], COSTS[ROAD]};
    for (int i = 0; i < 4; i++) PUT(purchases_in_36_rolls(seat, costs[i]) / 4);
    int settlements = size_of(seat->settlements);
    PUT(settlements / 3.0), PUT(size_of(seat->cities) / 2.0), PUT(settlements >= SETTLEMENT_PIECES),
        PUT(!first);
    PUT(first), PUT(second), PUT(covered / 20.0), PUT(most / 10.0);
    if (s->variant) find_hazards(s, seat, hexes, out);
    seat->has_production = true;
}

// The values of the best three sites that could all be settled.
static float *put_sites_apart(const Grid *grid, Mask sites, const double *values, float *out) {
    for (int rank = 0; rank < 3; rank++) {
        int best = NOBODY;
        FOR_EACH(corner, sites)
            if (best == NOBODY || values[corner] >= values[best]) best = corner;
        PUT(best == NOBODY ? 0 : values[best]);
        if (best != NOBODY) sites &= ~(bit(best) | grid->neighbours[best]);
    }
    return out;
}

static void find_room(const State *s, Seat *seat, const Mask sites[4], Mask contested) {
    static const double DISCOUNTS[] = {1.0, 0.7, 0.45, 0.28};
    double values[CORNERS];
    float *out = seat->room;
    for (int distance = 0; distance < 4; distance++) {
        double best = 0;
        FOR_EACH(corner, sites[distance]) {
            double value = 0.5 + site_value(s, seat, corner) / 10;
            best = MAX(best, value), values[corner] = value * DISCOUNTS[distance];
        }
        PUT(best);
    }
    Mask every = sites[0] | sites[1] | sites[2] | sites[3];
    out = put_sites_apart(s->board->grid, every, values, out);
    out = put_sites_apart(s->board->grid, every & ~contested, values, out);
    PUT(MIN(size_of(sites[0]), 3) / 2.0), PUT(MIN(size_of(sites[1]), 4) / 3.0);
    for (int i = 0; i < 2; i++)
        seat->gains[i] = seat->room[i] * (size_of(seat->settlements) < SETTLEMENT_PIECES);
    seat->room_guess = 0.45 * seat->room[4] + 0.1 * seat->room[5];
}

static void find_bays(const State *s, Seat *seat) {
    const Board *board = s->board;
    memset(seat->bays, 0, sizeof seat->bays);
    if (!(s->variant && total_of(board->stock_chips, 13) && total_of(board->stock_tiles, WATER))) return;
    Mask corners = union_of(board->grid->side_corners, seat->roads) | buildings(seat);
    FOR_EACH(hex, union_of(board->grid->corner_hexes, corners) & board->water) {
        int gaps = gaps_around(s, hex);
        if (gaps && gaps <= MOST_DIKES)
            seat->bays[gaps - 1] = MAX(seat->bays[gaps - 1], (0.5 + shares_of(s, seat, hex)) / 3);
    }
}

static void find_market(const State *s, Seat *seat) {
    seat->market[0] = seat->market[1] = 0;
    for (int kind = 0; kind <= GOLD_DOTS; kind++) {
        float theirs = -seat->income[kind];
        FOR_SEATS(i, s) theirs += s->seats[i].income[kind];
        theirs /= s->count - 1;
        seat->market[0] += (kind < KINDS) * seat->income[kind] / (3 + theirs) / 4,
            seat->market[1] += theirs / 25;
    }
}

static void find_trail_lengths(const State *s, Seat *seat) {
    int to_reach = SHORTEST_ROAD, longest[3];
    FOR_SEATS(i, s) to_reach = MAX(to_reach, s->seats[i].road_length);
    if (size_of(seat->roads) + 2 < to_reach) {
        for (int i = 0; i < 3; i++) seat->trails[i] = seat->road_length + i;
        seat->has_trails = false;
    } else if (!seat->has_trails) {
        find_trails(s, seat, MIN(2, roads_left(seat)), longest);
        seat->trails[0] = seat->road_length, seat->has_trails = true;
        for (int i = 1; i < 3; i++) seat->trails[i] = MAX(seat->trails[i - 1], longest[i]);
    }
}

// Brings every seat's derived fields up to date.
static void refresh(State *s) {
    if (s->has_rooms) return;
    const Grid *grid = s->board->grid;
    Mask sides = free_sides(s), open = open_corners(s), sites[MOST_SEATS][4], soon[MOST_SEATS],
         later[MOST_SEATS];
    FOR_SEATS(i, s) {
        Seat *seat = &s->seats[i];
        if (!seat->has_production) find_production(s, seat);
        Mask reached = network_corners(s, seat, seat->roads), seen = reached | s->built_corners;
        for (int distance = 0; distance < 4; distance++) {
            if (distance)
                reached = union_of(grid->side_corners, union_of(grid->corner_sides, reached) & sides) & ~seen;
            seen |= reached, sites[i][distance] = distance <= roads_left(seat) ? reached & open : NONE;
        }
        soon[i] = sites[i][0] | sites[i][1] | union_of(grid->neighbours, sites[i][0] | sites[i][1]);
        later[i] = soon[i] | sites[i][2] | union_of(grid->neighbours, sites[i][2]);
    }
    FOR_SEATS(i, s) {
        Mask contested = NONE, *own = sites[i];
        FOR_SEATS(other, s)
            if (other != i)
                contested |= (soon[other] & (own[0] | own[1])) | (later[other] & (own[2] | own[3]));
        Seat *seat = &s->seats[i];
        find_room(s, seat, own, contested), find_bays(s, seat), find_market(s, seat),
            find_trail_lengths(s, seat);
    }
    s->has_rooms = true;
}
