// Plays every seat of a match, like catan/bots/expert/playout.py, but now and then tries another move.
#pragma once
#include "turn_search.h"

// The share of turns in which a seat tries another kind of move than the best, to learn what it is worth.
static const double TRIAL_SHARE = 0.03;
// The spread of the noise on the logarithm of each plan's value.
static const double NOISE = 0.01, SETUP_NOISE = 0.05;
// Two seats swap a card if that multiplies the chance of each by this much.
static const double TRADE_GAIN = 1.015;
enum { SETUP_CORNERS = 10, MOST_OF_A_KIND = 19 };

typedef struct {
    Search search;
    State state;
    Board board;
    // What rolls, draws and trial moves have added to each seat's chance in this turn.
    Chances luck;
    uint64_t seed;
} Match;

// The SplitMix64 generator.
static double fraction(Match *match) {
    uint64_t bits = match->seed += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9, bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return ((bits ^ bits >> 31) >> 11) * 0x1p-53;
}
static int die(Match *match) { return 1 + 6 * fraction(match); }
static double odds_of(int number) { return (number == 7 ? 6 : DOTS[number]) / 36.0; }
static Chances chances_now(Match *match) { return chances_of(&match->search.evaluator, &match->state); }

static Plan *choose(Match *match, Plan *best, double noise) {
    Plan *chosen = best, *plans = match->search.plans;
    int tried =
        fraction(match) < TRIAL_SHARE ? plans[(int)(fraction(match) * match->search.count)].step : NOBODY;
    double most = -1;
    for (Plan *plan = plans; plan < plans + match->search.count && !best->state.over; plan++) {
        double value = value_of(plan) * (1 + 2.45 * noise * (fraction(match) - fraction(match)));
        if (!plan->state.free_roads && (tried == NOBODY || plan->step == tried) && value > most)
            most = value, chosen = plan;
    }
    add_chances(&match->luck, chosen->chances, 1), add_chances(&match->luck, best->chances, -1);
    return chosen;
}

// A free settlement: in the set-up with its road, or a refuge.
static void place_freely(Match *match) {
    State *s = &match->state;
    Search *search = &match->search;
    Seat *seat = &s->seats[s->turn];
    Mask open = open_corners(s);
    search->count = 0, refresh(s);
    for (int tried = 0; tried < SETUP_CORNERS && any(open); tried++) {
        int corner = NOBODY;
        FOR_EACH(at, open)
            if (corner == NOBODY || site_value(s, seat, at) > site_value(s, seat, corner)) corner = at;
        open ^= bit(corner);
        FOR_EACH(side, s->setup ? s->board->grid->corner_sides[corner] & free_sides(s) : bit(0)) {
            State *next = draft(search, s, seat->hand);
            place(next, SETTLE, corner);
            if (s->setup) place(next, ROAD, side), next->setup = size_of(next->built_corners) < 2 * s->count;
            if (s->setup && any(seat->settlements))
                FOR_EACH(hex, s->board->grid->corner_hexes[corner])
                    if (s->board->terrains[hex] < DESERT)
                        next->seats[s->turn].hand[s->board->terrains[hex]]++;
            add_plan(search, SETTLE, corner);
        }
    }
    Plan *best = search->plans;
    for (Plan *plan = best; plan < search->plans + search->count; plan++)
        best = value_of(plan) > value_of(best) ? plan : best;
    if (search->count)
        copy_state(s, &choose(match, best, SETUP_NOISE)->state);
    else
        s->setup = false;
}

// Takes (+1) or discards (-1) cards, one by one.
static void choose_cards(Match *match, int index, int number, int sign) {
    int8_t *hand = match->state.seats[index].hand;
    while (number--) {
        int best = NOBODY;
        double most = 0;
        FOR_KINDS(kind) {
            if (sign < 0 && !hand[kind]) continue;
            double score = score_with(&match->search.evaluator, &match->state, index,
                                      sign > 0 ? kind : NOBODY, sign < 0 ? kind : NOBODY);
            if (best == NOBODY || score > most) best = kind, most = score;
        }
        hand[best] = MIN(hand[best] + sign, MOST_OF_A_KIND);
    }
}

static Chances chances_after_theft(Evaluator *evaluator, State *s, Chances scores, int victim, int kind) {
    scores.of[s->turn] = score_with(evaluator, s, s->turn, kind, NOBODY);
    scores.of[victim] = score_with(evaluator, s, victim, NOBODY, kind);
    return shares_of_scores(s, scores);
}

// The mover's chance after the best robbery. The hex and the stolen card are judged apart.
static double best_robbery(Evaluator *evaluator, State *s, int *best_hex, int *best_victim) {
    Chances scores = scores_of(evaluator, s);
    double before = shares_of_scores(s, scores).of[s->turn], stealing[MOST_SEATS] = {0}, most = -1;
    Mask hexes = NONE, closed = NONE;
    int home = s->robber;
    FOR_SEATS(i, s)
        if (i != s->turn) {
            const Seat *rival = &s->seats[i];
            bool spared = s->friendly_robber && points(s, i) - rival->cards[POINT] <= 2;
            *(spared ? &closed : &hexes) |= union_of(s->board->grid->corner_hexes, buildings(rival));
            FOR_KINDS(kind)
                if (rival->hand[kind])
                    stealing[i] += chances_after_theft(evaluator, s, scores, i, kind).of[s->turn] *
                                   rival->hand[kind] / total_of(rival->hand, KINDS);
        }
    Mask sites = s->board->land & ~closed & ~(home == NOBODY ? NONE : bit(home));
    *best_hex = *best_victim = NOBODY;
    FOR_EACH(hex, any(sites & hexes) ? sites & hexes : sites) {
        s->robber = hex;
        double blocking = chances_of(evaluator, s).of[s->turn], theft = before;
        int victim = NOBODY;
        FOR_SEATS(i, s)
            if (stealing[i] && shares_of(s, &s->seats[i], hex) && (victim == NOBODY || stealing[i] > theft))
                victim = i, theft = stealing[i];
        double wins = blocking * theft * (1 - before), losses = (1 - blocking) * (1 - theft) * before;
        if (wins / (wins + losses + 1e-300) > most)
            most = wins / (wins + losses + 1e-300), *best_hex = hex, *best_victim = victim;
    }
    s->robber = home;
    return most;
}

static void rob(Match *match) {
    State *s = &match->state, guessed;
    Evaluator *evaluator = &match->search.evaluator;
    int victim;
    // The robber must not know of hidden points, or the network would not learn what hiding them is worth.
    copy_state(&guessed, s);
    FOR_SEATS(i, s)
        if (i != s->turn) {
            int8_t *cards = guessed.seats[i].cards, held = total_of(cards, KINDS);
            memset(cards, 0, KINDS), cards[POINT] = held / 2, cards[KNIGHT] = held - held / 2;
        }
    best_robbery(evaluator, &guessed, &s->robber, &victim);
    if (victim == NOBODY) return;
    int8_t *hand = s->seats[victim].hand;
    int stolen = item_at(hand, KINDS, fraction(match));
    Chances scores = scores_of(evaluator, s);
    FOR_KINDS(kind)
        if (hand[kind]) {
            double surprise = (kind == stolen) - (double)hand[kind] / total_of(hand, KINDS);
            add_chances(&match->luck, chances_after_theft(evaluator, s, scores, victim, kind), surprise);
        }
    hand[stolen]--, s->seats[s->turn].hand[stolen]++;
}

static bool try_knight(Match *match) {
    State *s = &match->state, ended;
    if (s->card_played || !s->seats[s->turn].cards[KNIGHT]) return false;
    int hex, victim;
    copy_state(&ended, s), ended.rolled = true;
    double without = chances_of(&match->search.evaluator, &ended).of[s->turn];
    play_card(&ended, KNIGHT);
    if (!ended.over && best_robbery(&match->search.evaluator, &ended, &hex, &victim) <= without) return false;
    play_card(s, KNIGHT);
    if (!s->over) rob(match);
    return true;
}

// Gold is added to `gold` if that is given, and else paid as grain.
static void produce(State *s, int number, int *gold) {
    for (int hex = 0; hex < s->board->grid->hexes; hex++)
        if (s->board->chips[hex] == number && hex != s->robber)
            FOR_SEATS(i, s) {
                int kind = s->board->terrains[hex], due = shares_of(s, &s->seats[i], hex);
                int8_t *held = &s->seats[i].hand[kind == GOLD ? GRAIN : kind];
                if (kind == GOLD && gold)
                    gold[i] += due;
                else
                    *held = MIN(*held + due, MOST_OF_A_KIND);
            }
}

static void add_luck_of_roll(Match *match, int rolled) {
    State *s = &match->state;
    Chances before = scores_of(&match->search.evaluator, s);
    int8_t hands[MOST_SEATS][KINDS];
    FOR_SEATS(i, s) memcpy(hands[i], s->seats[i].hand, KINDS);
    for (int number = 2; number <= 12; number++) {
        Chances scores = before;
        produce(s, number, NULL);
        FOR_SEATS(i, s) {
            int8_t *hand = s->seats[i].hand;
            if (number == 7 && total_of(hand, KINDS) > s->discard_limit)
                FOR_KINDS(kind) hand[kind] = (hand[kind] + kind % 2) / 2;
            hand[GRAIN] += number == 7 && i == s->turn;
            if (memcmp(hand, hands[i], KINDS)) scores.of[i] = score_of(&match->search.evaluator, s, i);
            memcpy(hand, hands[i], KINDS);
        }
        add_chances(&match->luck, shares_of_scores(s, scores), (number == rolled) - odds_of(number));
    }
}

static void roll_catastrophe(Match *match, int face) {
    State *s = &match->state, struck;
    Board board;
    int rolled = die(match) + die(match);
    Chances spared = chances_now(match);
    for (int number = 2; number <= 12; number++) {
        Mask hexes = number == 7 ? NONE : struck_hexes(s->board, face, number);
        if (any(hexes)) copy_state(&struck, s), strike(&struck, &board, face, hexes);
        Chances chances = any(hexes) ? chances_of(&match->search.evaluator, &struck) : spared;
        add_chances(&match->luck, chances, (number == rolled) - odds_of(number));
    }
    if (rolled != 7) strike(s, &match->board, face, struck_hexes(s->board, face, rolled)), check_win(s);
}

static void roll(Match *match) {
    State *s = &match->state;
    int first = die(match), second = die(match), gold[MOST_SEATS] = {0};
    s->rolled = true;
    add_luck_of_roll(match, first + second);
    produce(s, first + second, gold);
    FOR_SEATS(i, s) {
        int held = total_of(s->seats[i].hand, KINDS);
        if (first + second == 7 && held > s->discard_limit) choose_cards(match, i, held / 2, -1);
        choose_cards(match, i, gold[i], 1);
    }
    if (first + second == 7) rob(match);
    if (first == second && s->variant) roll_catastrophe(match, first);
}

// At most one swap of a card for a card, which stands in for all of a turn's haggling.
static void trade(Match *match) {
    State *s = &match->state;
    Evaluator *evaluator = &match->search.evaluator;
    Chances scores = scores_of(evaluator, s), before = shares_of_scores(s, scores);
    double most = before.of[s->turn] * TRADE_GAIN;
    int partner = NOBODY, given = 0, received = 0;
    FOR_KINDS(give)
        FOR_KINDS(get) {
            if (give == get || !s->seats[s->turn].hand[give]) continue;
            double own = score_with(evaluator, s, s->turn, get, give);
            FOR_SEATS(i, s)
                if (own > scores.of[s->turn] + 0.05 && i != s->turn && s->seats[i].hand[get]) {
                    Chances after = scores;
                    after.of[s->turn] = own, after.of[i] = score_with(evaluator, s, i, give, get);
                    after = shares_of_scores(s, after);
                    if (after.of[i] > before.of[i] * TRADE_GAIN && after.of[s->turn] > most)
                        most = after.of[s->turn], partner = i, given = give, received = get;
                }
        }
    if (partner == NOBODY) return;
    s->seats[s->turn].hand[given]--, s->seats[s->turn].hand[received]++;
    s->seats[partner].hand[given]++, s->seats[partner].hand[received]--;
}

static void finish_turn(Match *match) {
    State *s = &match->state;
    while (!s->over) {
        Plan *plan = choose(match, search_turn(&match->search, s), NOISE);
        if (!plan->state.card_played && !plan->state.over && try_knight(match)) continue;
        copy_state(s, &plan->state);
        if (!plan->draws) break;
        if (plan->step == BUY)
            draw_card(s, item_at(s->deck, KINDS, fraction(match)));
        else
            change_land(s, &match->board, plan->step, plan->at, fraction(match), fraction(match));
        if (plan->step == BUY)
            add_chances(&match->luck, chances_now(match), 1), add_chances(&match->luck, plan->chances, -1);
    }
    if (!s->over) end_turn(s);
}

// A turn, or a placement of the set-up.
static void play_turn(Match *match) {
    State *s = &match->state;
    Seat *seat = &s->seats[s->turn];
    if (s->setup) {
        place_freely(match);
        s->turn = s->setup ? placer(s, size_of(s->built_corners)) : 0;
        return;
    }
    if (!s->rolled) {
        if (!any(buildings(seat))) place_freely(match);
        if (s->robber != NOBODY && s->board->chips[s->robber] && shares_of(s, seat, s->robber))
            try_knight(match);
        if (!s->over) roll(match);
        if (!s->over && s->count > 2) trade(match);
    }
    finish_turn(match);
}
