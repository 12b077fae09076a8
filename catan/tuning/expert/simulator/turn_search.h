// The beam search of catan/bots/expert/turn_search.py, with the steps of steps.py.
#pragma once
#include "evaluator.h"

enum { MOST_PLANS = 250, MOST_STEPS = 8, LAND_SAMPLES = 4 };
// The kinds of step beyond the purchases.
enum { BANK = IRRIGATE + 1, PLAY_PLENTY, PLAY_MONOPOLY, END, STEP_KINDS };

typedef struct {
    State state;
    Chances chances;
    // If the last step draws something, the state has paid for it, but it is yet to be made.
    int step, at;
    bool draws;
} Plan;

typedef struct {
    Evaluator evaluator;
    Plan plans[MOST_PLANS + 1];
    uint64_t keys[MOST_PLANS];
    int count;
} Search;

static double value_of(const Plan *plan) { return plan->chances.of[plan->state.turn]; }

static Chances chances_after_draw(Search *search, const State *s, int step, int at) {
    Chances mean = {0};
    State drawn;
    Board board;
    if (step == BUY)
        FOR_KINDS(card) {
            if (!s->deck[card]) continue;
            copy_state(&drawn, s), draw_card(&drawn, card);
            add_chances(&mean, chances_of(&search->evaluator, &drawn),
                        (double)s->deck[card] / total_of(s->deck, KINDS));
        }
    for (int i = 0, samples = step == BUY ? 0 : step == AFFOREST ? 1 : LAND_SAMPLES; i < samples; i++) {
        copy_state(&drawn, s);
        change_land(&drawn, &board, step, at, ((3 * i + 2) % samples + 0.5) / samples, (i + 0.5) / samples);
        add_chances(&mean, chances_of(&search->evaluator, &drawn), 1.0 / samples);
    }
    return mean;
}

// The state of the next plan. Change it, and then call `add_plan`.
static State *draft(Search *search, const State *from, const int8_t *hand) {
    State *s = &search->plans[search->count].state;
    copy_state(s, from);
    memcpy(s->seats[s->turn].hand, hand, KINDS);
    return s;
}

static void add_plan(Search *search, int step, int at) {
    Plan *plan = &search->plans[search->count];
    State *s = &plan->state;
    Seat *seat = &s->seats[s->turn];
    plan->step = step, plan->at = at, plan->draws = step == BUY || (step >= DIKE && step <= IRRIGATE);
    Mask pieces = seat->roads * 3 + seat->settlements * 0x9E3779B97F4A7C15 +
                  (seat->cities + 7 * s->vaccinated) * 0xD1B54A32D192ED03;
    uint64_t key =
        pieces[0] + 31 * pieces[1] + 961 * pieces[2] + (plan->draws ? 1009 * step + 100003 * at : 0);
    FOR_KINDS(kind) key = key * 1000003 + seat->hand[kind] + 64 * seat->cards[kind];
    for (int i = 0; i < search->count; i++)
        if (search->keys[i] == key) return;
    if (search->count == MOST_PLANS) return;
    plan->chances = plan->draws ? chances_after_draw(search, s, step, at) : chances_of(&search->evaluator, s);
    search->keys[search->count++] = key;
}

// The hand that is left after paying, with bank trades if need be. `kept` is not traded away.
static bool pay(const Seat *seat, const int8_t *cost, int kept, int8_t *hand, int *traded) {
    int missing = 0;
    FOR_KINDS(kind)
        missing += MAX(0, cost[kind] - seat->hand[kind]), hand[kind] = MAX(0, seat->hand[kind] - cost[kind]);
    for (*traded = NOBODY; missing; missing--) {
        int best = NOBODY;
        FOR_KINDS(kind) {
            if (kind == kept || hand[kind] < seat->rates[kind]) continue;
            if (best == NOBODY || 10 * seat->rates[kind] - hand[kind] < 10 * seat->rates[best] - hand[best])
                best = kind;
        }
        if (best == NOBODY) return false;
        hand[best] -= seat->rates[best], *traded = best;
    }
    return true;
}

static void pay_most_plentiful(int8_t *hand, int number, int kept) {
    while (number--) {
        int most = kept == WOOD ? BRICK : WOOD;
        FOR_KINDS(kind)
            if (kind != kept && hand[kind] > hand[most]) most = kind;
        hand[most]--;
    }
}

static Mask road_sites(const State *s, const Seat *seat) {
    return roads_left(seat) ? sides_joining(s, seat, seat->roads) & s->board->land_sides : NONE;
}

static Mask sites_for(const State *s, const Seat *seat, int purchase) {
    const Board *board = s->board;
    Mask sites = NONE;
    if (purchase == ROAD) return road_sites(s, seat);
    if (purchase == CITY) return size_of(seat->cities) < CITY_PIECES ? seat->settlements : NONE;
    if (purchase == BUY) return total_of(s->deck, KINDS) ? bit(0) : NONE;
    if (purchase == SETTLE && size_of(seat->settlements) < SETTLEMENT_PIECES)
        return union_of(board->grid->side_corners, seat->roads) & open_corners(s);
    if (purchase == VACCINATE)
        return seat->cities & ~s->vaccinated &
               union_of(board->grid->hex_corners, board->land & ~board->coastal);
    if (purchase == DIKE && roads_left(seat) && total_of(board->stock_tiles, WATER))
        FOR_EACH(side, sides_joining(s, seat, seat->roads | seat->dikes) & ~board->land_sides)
            FOR_EACH(hex, board->grid->side_hexes[side])
                if (gaps_around(s, hex) <= MOST_DIKES) sites |= bit(side);
    return sites;
}

static void add_purchases(Search *search, const State *s) {
    const Seat *seat = &s->seats[s->turn];
    int8_t hand[KINDS];
    for (int purchase = ROAD; purchase <= (s->variant ? DIKE : BUY); purchase++)
        for (int way = 0, traded = NOBODY; way < 2 && pay(seat, COSTS[purchase], traded, hand, &traded);
             way++) {
            FOR_EACH(at, sites_for(s, seat, purchase)) {
                State *next = draft(search, s, hand);
                if (purchase != BUY && purchase != DIKE) place(next, purchase, at);
                add_plan(search, purchase, at);
            }
            if (traded == NOBODY || purchase == ROAD || purchase == DIKE) break;
        }
    if (total_of(seat->hand, KINDS) >= s->discard_limit)
        FOR_KINDS(given)
            FOR_KINDS(wanted) {
                if (given == wanted || seat->hand[given] < seat->rates[given]) continue;
                memcpy(hand, seat->hand, KINDS), hand[given] -= seat->rates[given], hand[wanted]++;
                draft(search, s, hand), add_plan(search, BANK, 0);
            }
}

static void add_irrigations(Search *search, const State *s) {
    const Board *board = s->board;
    const Seat *seat = &s->seats[s->turn];
    int8_t hand[KINDS], held = total_of(seat->hand, KINDS);
    if (s->variant && held >= 3)
        FOR_EACH(hex, watered_hexes(s, seat)) {
            bool desert = board->terrains[hex] == DESERT,
                 fertile = total_of(board->stock_tiles, WATER) > board->stock_tiles[DESERT];
            if (!board->chips[hex] && total_of(board->stock_chips, 13) &&
                (!desert || (fertile && held >= 5))) {
                pay_most_plentiful(memcpy(hand, seat->hand, KINDS), desert ? 5 : 3, NOBODY);
                draft(search, s, hand), add_plan(search, IRRIGATE, hex);
            }
            if (board->terrains[hex] == HILLS && board->stock_tiles[FOREST] && seat->hand[WOOD] >= 2 &&
                held > seat->hand[WOOD]) {
                pay_most_plentiful(memcpy(hand, seat->hand, KINDS), 1, WOOD), hand[WOOD] -= 2;
                draft(search, s, hand), add_plan(search, AFFOREST, hex);
            }
        }
}

static void add_free_roads(Search *search, const State *s, bool plays_card) {
    FOR_EACH(side, road_sites(s, &s->seats[s->turn])) {
        State *next = draft(search, s, s->seats[s->turn].hand);
        if (plays_card) play_card(next, ROADBUILDING);
        place(next, ROAD, side);
        next->free_roads =
            !next->over && any(road_sites(next, &next->seats[s->turn])) ? next->free_roads - 1 : 0;
        add_plan(search, ROAD, side);
    }
}

static void add_cards(Search *search, const State *s) {
    const Seat *seat = &s->seats[s->turn];
    if (s->card_played) return;
    if (seat->cards[ROADBUILDING]) add_free_roads(search, s, true);
    if (seat->cards[PLENTY])
        FOR_KINDS(first)
            for (int second = first; second < KINDS; second++) {
                State *next = draft(search, s, seat->hand);
                play_card(next, PLENTY), next->seats[s->turn].hand[first]++,
                    next->seats[s->turn].hand[second]++;
                add_plan(search, PLAY_PLENTY, 0);
            }
    if (seat->cards[MONOPOLY])
        FOR_KINDS(kind) {
            State *next = draft(search, s, seat->hand);
            int total = 0;
            FOR_SEATS(i, s) total += s->seats[i].hand[kind], next->seats[i].hand[kind] = 0;
            play_card(next, MONOPOLY), next->seats[s->turn].hand[kind] = MIN(total, 19);
            add_plan(search, PLAY_MONOPOLY, 0);
        }
}

// Fills `search->plans`, and returns the best. A plan with free roads left is not complete.
static Plan *search_turn(Search *search, const State *start) {
    search->count = 0;
    draft(search, start, start->seats[start->turn].hand), add_plan(search, END, 0);
    Plan *best = search->plans;
    for (int depth = 0, first = 0; depth < MOST_STEPS && first < search->count && !best->state.over;
         depth++) {
        Plan *frontier[2 * STEP_KINDS] = {0};
        for (; first < search->count; first++) {
            Plan *plan = &search->plans[first], **kept = &frontier[2 * plan->step + plan->state.card_played];
            if (!plan->draws && (!*kept || value_of(plan) > value_of(*kept))) *kept = plan;
        }
        for (int kind = 0; kind < 2 * STEP_KINDS; kind++) {
            if (!frontier[kind]) continue;
            const State *s = &frontier[kind]->state;
            if (s->free_roads)
                add_free_roads(search, s, false);
            else
                add_purchases(search, s), add_cards(search, s), add_irrigations(search, s);
        }
        for (Plan *plan = search->plans + first; plan < search->plans + search->count; plan++)
            if (!plan->state.free_roads && value_of(plan) > value_of(best)) best = plan;
    }
    return best;
}
