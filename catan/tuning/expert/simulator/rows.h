// The features of catan/bots/expert/features/standing.py, hand.py and rows.py, in the same order.
#pragma once
#include "piece_features.h"

enum { FEATURES = 147 };

static float *put_all(float *out, const float *values, int count) {
    return (float *)memcpy(out, values, count * sizeof *values) + count;
}

static float *put_roads(const State *s, int index, float *out) {
    const int *own = s->seats[index].trails;
    int rivals[3] = {0}, holds = s->longest_road == index, left = roads_left(&s->seats[index]);
    FOR_SEATS(i, s)
        for (int more = 0; more < 3 && i != index; more++)
            rivals[more] = MAX(rivals[more], s->seats[i].trails[more]);
    int to_beat = MAX(rivals[0], SHORTEST_ROAD - 1);
    PUT(own[0] / 8.f), PUT(holds), PUT(rivals[0] >= SHORTEST_ROAD && !holds),
        PUT(CLAMP(own[0] - to_beat, -6, 4) / 3.f);
    PUT(CLAMP(own[2] - rivals[2], -6, 4) / 3.f), PUT(MIN(own[2] - own[0], 5) / 3.f);
    for (int more = 1; more < 3; more++) PUT(!holds && own[more] > to_beat);
    for (int more = 1; more < 3; more++) PUT(holds && rivals[more] > own[0]);
    PUT(left / 10.f), PUT(left <= 2);
    return out;
}

static float *put_robber(const State *s, const Seat *seat, float *out) {
    float dots = s->robber == NOBODY ? 0 : DOTS[s->board->chips[s->robber]] * shares_of(s, seat, s->robber);
    PUT(dots / 6), PUT(dots ? dots / seat->income[kind_yielded(s->board->terrains[s->robber])] : 0);
    PUT(dots ? 3 * dots / seat->total_income : 0);
    return out;
}

static float *put_points(const State *s, int index, float *out) {
    int needed = s->target - points(s, index), closest = 99, total = 0;
    FOR_SEATS(i, s)
        if (i != index) {
            int theirs = s->target - points(s, i);
            closest = MIN(closest, theirs), total += theirs;
        }
    PUT(MIN(needed, 15) / 8.f);
    for (int most = 0; most <= 4; most++) PUT(needed <= most);
    PUT(needed <= 6), PUT(MIN(closest, 15) / 8.f), PUT(closest <= 1), PUT(closest <= 2), PUT(closest <= 4);
    PUT(MIN((float)total / (s->count - 1), 15) / 8), PUT(CLAMP(closest - needed, -6, 6) / 4.f);
    return out;
}

static float *put_cards(const State *s, int index, float *out) {
    const Seat *seat = &s->seats[index];
    int rival_played = 0, rival_total = SMALLEST_ARMY - 1, holds = s->largest_army == index;
    FOR_SEATS(i, s)
        if (i != index) {
            const Seat *rival = &s->seats[i];
            rival_played = MAX(rival_played, rival->knights);
            rival_total = MAX(rival_total, rival->knights + rival->cards[KNIGHT] + rival->fresh[KNIGHT]);
        }
    int knights = seat->cards[KNIGHT] + seat->fresh[KNIGHT], lead = seat->knights + knights - rival_total;
    int lacking = holds ? 0 : MAX(SMALLEST_ARMY, rival_played + 1) - seat->knights;
    PUT(MIN(seat->knights, 6) / 3.f), PUT(MIN(knights, 4) / 2.f), PUT(knights > 0);
    for (int card = POINT; card < KINDS; card++) PUT(MIN(seat->cards[card] + seat->fresh[card], 2));
    PUT(holds), PUT(rival_played >= SMALLEST_ARMY && !holds), PUT(MIN(lacking, 6) / 3.f),
        PUT(lacking == 1 && knights);
    PUT(0 < lacking && lacking <= knights), PUT(CLAMP(lead, -4, 3) / 2.f);
    for (int least = -1; least <= 2; least++) PUT(lead >= least);
    return out;
}

static float *put_table(const State *s, int index, float *out) {
    int wait = (index - (s->setup ? 0 : s->roller + s->rolled) + s->count) % s->count;
    int rounds_left = MIN(s->rounds - s->round, 20), deck = MIN(total_of(s->deck, KINDS), 12);
    PUT(!wait), PUT(wait / (s->count - 1.f)), PUT(s->count == 2), PUT(s->count / 4.f), PUT(s->variant);
    PUT(1 - rounds_left / 20.f), PUT(rounds_left <= 2), PUT(deck / 12.f), PUT(!deck);
    return out;
}

static int most_productive(const Board *board, Mask corners) {
    int best = NOBODY;
    FOR_EACH(corner, corners)
        if (best == NOBODY || board->dots_around[corner] > board->dots_around[best]) best = corner;
    return best;
}

static float *put_picks_to_come(const State *s, int index, float *out) {
    int placed = s->setup ? size_of(s->built_corners) : 2 * s->count, own = 0;
    Mask open = s->setup ? open_corners(s) : NONE;
    double site = 0;
    for (int pick = placed; pick < 2 * s->count; pick++) own += placer(s, pick) == index;
    for (int pick = placed; own && placer(s, pick) != index && any(open); pick++) {
        int taken = most_productive(s->board, open);
        open &= ~(bit(taken) | s->board->grid->neighbours[taken]);
    }
    for (int tried = 0; own && tried < 6 && any(open); tried++) {
        int corner = most_productive(s->board, open);
        site = fmax(site, site_value(s, &s->seats[index], corner)), open ^= bit(corner);
    }
    PUT(own), PUT(site / 10), PUT((2 * s->count - placed) / 8.f);
    return out;
}

static float *put_hand(const State *s, const Seat *seat, float *out) {
    const int8_t *goals[] = {COSTS[SETTLE], ROAD_AND_SETTLEMENT, COSTS[CITY], COSTS[BUY], COSTS[ROAD]},
                 *hand = seat->hand;
    int size = total_of(hand, KINDS), over = size - s->discard_limit;
    float lots = 0;
    FOR_KINDS(kind) PUT(MIN(hand[kind], 6) / 3.f), lots += (float)hand[kind] / seat->rates[kind];
    FOR_KINDS(kind) PUT(hand[kind] > 0);
    PUT(MIN(size, 16) / 6.f), PUT(over > 0), PUT(CLAMP(over, -4, 4) / 4.f), PUT(MIN(lots, 6) / 2);
    for (int goal = 0; goal < 5; goal++) {
        float waits[8], ready = 1;
        int missing = 0, trades = 0;
        FOR_KINDS(kind) {
            int spare = hand[kind] - goals[goal][kind];
            if (spare >= seat->rates[kind]) trades += spare / seat->rates[kind];
            for (; spare < 0; spare++) waits[missing++] = seat->waits[kind];
        }
        for (; trades && missing; trades--) {
            int slowest = 0;
            for (int i = 1; i < missing; i++) slowest = waits[i] < waits[slowest] ? i : slowest;
            waits[slowest] = waits[--missing];
        }
        for (int i = 0; i < missing; i++) ready *= waits[i];
        out[goal] = missing / 3.f, out[5 + goal] = !missing, out[10 + goal] = ready;
        if (goal < 3) out[15 + goal] = ready * seat->gains[goal];
    }
    return out + 18;
}

// The state must be refreshed.
static void write_row(const State *s, int index, float *out) {
    const Seat *seat = &s->seats[index];
    out = put_all(put_all(out, seat->production, PRODUCTION_FEATURES), seat->room, ROOM_FEATURES);
    out = put_all(put_all(put_roads(s, index, out), seat->bays, MOST_DIKES), seat->market, 2);
    out = put_table(s, index, put_cards(s, index, put_points(s, index, put_robber(s, seat, out))));
    out = put_hand(s, seat, put_picks_to_come(s, index, out));
    int others = seat->knights + total_of(seat->cards, KINDS) + total_of(seat->fresh, KINDS);
    others -= seat->cards[POINT] + seat->fresh[POINT];
    PUT(seat->production_guess + seat->room_guess - 0.5f * (s->target - points(s, index)) + 0.2f * others +
        0.04f * MIN(total_of(seat->hand, KINDS), s->discard_limit));
}
