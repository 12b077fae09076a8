// Building, development cards and turns. Moves are not checked, and the bank never runs short.
#pragma once
#include "state.h"

typedef struct {
    const Grid *grid;
    Mask blocked;
    enum { CLOSED, OWN, FREE } __attribute__((packed)) sides[SIDES];
    bool passed[CORNERS];
    int most, longest[3];
} Trails;

static void walk_trails(Trails *trails, int corner, int length, int added) {
    trails->longest[added] = MAX(trails->longest[added], length);
    trails->passed[corner] = true;
    if (length && has(trails->blocked, corner)) return;
    for (int i = 0; i < trails->grid->steps[corner].count; i++) {
        int side = trails->grid->steps[corner].side[i], use = trails->sides[side];
        if (use == OWN || (use == FREE && length && added < trails->most)) {
            trails->sides[side] = CLOSED;
            walk_trails(trails, trails->grid->steps[corner].end[i], length + 1, added + (use == FREE));
            trails->sides[side] = use;
        }
    }
}

// The longest trail with each number of new roads up to `most`.
static void find_trails(const State *s, const Seat *seat, int most, int longest[3]) {
    const Grid *grid = s->board->grid;
    Trails trails = {.grid = grid, .blocked = s->built_corners & ~buildings(seat), .most = most};
    if (most)
        FOR_EACH(side, free_sides(s)) trails.sides[side] = FREE;
    FOR_EACH(side, seat->roads) trails.sides[side] = OWN;
    Mask corners = union_of(grid->side_corners, seat->roads), ends = corners & trails.blocked;
    FOR_EACH(corner, corners)
        if (size_of(grid->corner_sides[corner] & seat->roads) != 2) ends |= bit(corner);
    FOR_EACH(corner, any(ends) ? ends : corners) walk_trails(&trails, corner, 0, 0);
    // A ring has no ends. The bot overlooks one that lies apart when it plans new roads.
    if (!most)
        FOR_EACH(corner, corners)
            if (!trails.passed[corner]) walk_trails(&trails, corner, 0, 0);
    memcpy(longest, trails.longest, sizeof trails.longest);
}

static void measure_road(State *s, Seat *seat) {
    int longest[3];
    find_trails(s, seat, 0, longest);
    seat->road_length = longest[0];
}

static void award_longest_road(State *s) {
    int longest = SHORTEST_ROAD - 1, holder = NOBODY;
    FOR_SEATS(i, s) {
        if (s->seats[i].road_length == longest) holder = NOBODY;
        if (s->seats[i].road_length > longest) longest = s->seats[i].road_length, holder = i;
    }
    bool kept = s->longest_road != NOBODY && s->seats[s->longest_road].road_length == longest;
    s->longest_road = kept && longest >= SHORTEST_ROAD ? s->longest_road : holder;
}

static void find_rates(const State *s, Seat *seat) {
    int kinds = 0;
    FOR_EACH(corner, buildings(seat)) kinds |= s->board->harbour_kinds[corner];
    FOR_KINDS(kind) seat->rates[kind] = rate_at(kinds, kind);
    seat->has_production = false;
}

// After the board has changed, or pieces have left it.
static void recompute(State *s) {
    s->built_corners = s->built_sides = NONE, s->has_rooms = false;
    FOR_SEATS(i, s)
        s->built_corners |= buildings(&s->seats[i]), s->built_sides |= s->seats[i].roads | s->seats[i].dikes;
    FOR_SEATS(i, s)
        find_rates(s, &s->seats[i]), measure_road(s, &s->seats[i]), s->seats[i].has_trails = false;
    award_longest_road(s);
}

static void check_win(State *s) { s->over |= points(s, s->turn) >= s->target; }

// A road, settlement, city or vaccination for the seat whose turn it is, without its cost.
static void place(State *s, int piece, int at) {
    const Grid *grid = s->board->grid;
    Seat *seat = &s->seats[s->turn];
    if (piece == ROAD) {
        seat->roads |= bit(at), s->built_sides |= bit(at);
        measure_road(s, seat);
        Mask near = union_of(grid->corner_sides, union_of(grid->neighbours, grid->side_corners[at]));
        FOR_SEATS(i, s) s->seats[i].has_trails &= i != s->turn && !any(s->seats[i].roads & near);
    } else if (piece == SETTLE) {
        seat->settlements |= bit(at), s->built_corners |= bit(at);
        find_rates(s, seat);
        FOR_SEATS(i, s) {
            s->seats[i].has_trails &= i == s->turn;
            if (i != s->turn && size_of(s->seats[i].roads & grid->corner_sides[at]) > 1)
                measure_road(s, &s->seats[i]);
        }
    } else {
        if (piece == CITY)
            seat->settlements ^= bit(at), seat->cities |= bit(at);
        else
            s->vaccinated |= bit(at);
        seat->has_production = false;
    }
    s->has_rooms = false;
    award_longest_road(s);
    check_win(s);
}

static void draw_card(State *s, int card) {
    s->deck[card]--, s->seats[s->turn].fresh[card]++;
    check_win(s);
}

static void play_card(State *s, int card) {
    Seat *seat = &s->seats[s->turn];
    seat->cards[card]--, s->card_played = true;
    if (card == ROADBUILDING) s->free_roads = MIN(2, roads_left(seat));
    if (card != KNIGHT || ++seat->knights < SMALLEST_ARMY) return;
    if (s->largest_army == NOBODY || seat->knights > s->seats[s->largest_army].knights)
        s->largest_army = s->turn;
    check_win(s);
}

static void end_turn(State *s) {
    Seat *seat = &s->seats[s->turn];
    FOR_KINDS(card) seat->cards[card] += seat->fresh[card], seat->fresh[card] = 0;
    s->card_played = false;
    if (s->paired_turns && s->turn == s->roller) {
        s->turn = (s->roller + 3) % s->count;
    } else if (s->roller + 1 == s->count && s->round == s->rounds) {
        s->over = true;
    } else {
        s->turn = s->roller = (s->roller + 1) % s->count;
        s->round += s->turn == 0, s->rolled = false;
    }
    check_win(s);
}

// Each seat's share of the win in a match that is over.
static void result_of(const State *s, double *shares) {
    int scores[MOST_SEATS], best = 0, winners = 0;
    FOR_SEATS(i, s) scores[i] = points(s, i) + 100 * (i == s->turn && points(s, i) >= s->target);
    FOR_SEATS(i, s) best = MAX(best, scores[i]);
    FOR_SEATS(i, s) winners += scores[i] == best;
    FOR_SEATS(i, s) shares[i] = (double)(scores[i] == best) / winners;
}
