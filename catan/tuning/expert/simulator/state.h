// A match in progress, as in catan/engine/state.py, with the features that are worth keeping between moves.
#pragma once
#include "board.h"

enum { KNIGHT, POINT, ROADBUILDING, PLENTY, MONOPOLY };
enum { ROAD_PIECES = 15, SETTLEMENT_PIECES = 5, CITY_PIECES = 4, SHORTEST_ROAD = 5, SMALLEST_ARMY = 3 };
enum { NOBODY = -1, PRODUCTION_FEATURES = 40, ROOM_FEATURES = 12, MOST_DIKES = 3 };
enum { ROAD, SETTLE, CITY, BUY, VACCINATE, DIKE, AFFOREST, IRRIGATE };
static const int8_t COSTS[][KINDS] = {
    [ROAD] = {1, 1, 0, 0, 0},     [SETTLE] = {1, 1, 1, 1, 0}, [CITY] = {0, 0, 0, 2, 3},
    [BUY] = {0, 0, 1, 1, 1},      [DIKE] = {1, 1, 0, 0, 1},   [VACCINATE] = {0, 0, 2, 1, 0},
    [AFFOREST] = {2, 0, 0, 0, 0}, [IRRIGATE] = {0},
};

typedef struct {
    Mask settlements, cities, roads, dikes;
    int8_t hand[KINDS], cards[KINDS], fresh[KINDS], rates[KINDS];
    int knights, road_length;
    // The rest is derived, and out of date while one of these flags is false.
    bool has_production, has_trails;
    int income[GOLD_DOTS + 1], total_income, trails[3];
    double demands[GOLD_DOTS + 1];
    float production[PRODUCTION_FEATURES], room[ROOM_FEATURES], bays[MOST_DIKES], market[2];
    float waits[KINDS], gains[3], production_guess, room_guess;
} Seat;

typedef struct {
    const Board *board;
    int count, target, rounds, discard_limit, variant, friendly_robber, paired_turns;
    int robber, longest_road, largest_army, turn, roller, round, setup, rolled, card_played, free_roads, over;
    int8_t deck[KINDS];
    Mask vaccinated, built_corners, built_sides;
    bool has_rooms;
    Seat seats[MOST_SEATS];
} State;

#define FOR_SEATS(index, state) for (int index = 0; index < (state)->count; index++)
#define FOR_KINDS(kind) for (int kind = 0; kind < KINDS; kind++)

static inline void copy_state(State *to, const State *from) {
    memcpy(to, from, sizeof *from - (MOST_SEATS - from->count) * sizeof(Seat));
}
static inline Mask buildings(const Seat *seat) { return seat->settlements | seat->cities; }
static inline int roads_left(const Seat *seat) { return ROAD_PIECES - size_of(seat->roads | seat->dikes); }
static inline Mask free_sides(const State *s) { return s->board->land_sides & ~s->built_sides; }

static inline int shares_of(const State *s, const Seat *seat, int hex) {
    Mask corners = s->board->grid->hex_corners[hex];
    return size_of(seat->settlements & corners) + 2 * size_of(seat->cities & corners);
}

static inline int points(const State *s, int index) {
    const Seat *seat = &s->seats[index];
    int awards = (s->longest_road == index) + (s->largest_army == index);
    return size_of(seat->settlements) + 2 * (size_of(seat->cities) + awards) + seat->cards[POINT] +
           seat->fresh[POINT];
}

static inline Mask open_corners(const State *s) {
    return s->board->land_corners &
           ~(s->built_corners | union_of(s->board->grid->neighbours, s->built_corners));
}

// The corners from which a seat can extend these pieces.
static inline Mask network_corners(const State *s, const Seat *seat, Mask pieces) {
    return buildings(seat) | (union_of(s->board->grid->side_corners, pieces) & ~s->built_corners);
}

static inline Mask sides_joining(const State *s, const Seat *seat, Mask pieces) {
    return union_of(s->board->grid->corner_sides, network_corners(s, seat, pieces)) & ~s->built_sides;
}

// The seat that makes this placement of the set-up.
static inline int placer(const State *s, int number) {
    return number < s->count ? number : 2 * s->count - 1 - number;
}
