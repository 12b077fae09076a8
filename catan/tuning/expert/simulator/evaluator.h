// Winning chances by the network, as in catan/bots/expert/evaluator.py.
#pragma once
#include "rows.h"

enum { FIRST_LAYER = 128, SECOND_LAYER = 32 };

// The parameters of games.core.network.Network, one after another.
typedef struct {
    float first[FEATURES][FIRST_LAYER], first_biases[FIRST_LAYER];
    float second[FIRST_LAYER][SECOND_LAYER], second_biases[SECOND_LAYER], last[SECOND_LAYER], last_bias;
} Network;

// A seat's row mostly equals its previous one, so only the differences go through the first layer.
typedef struct {
    const Network *network;
    struct {
        float row[FEATURES], sums[FIRST_LAYER], score;
    } previous[MOST_SEATS];
} Evaluator;

typedef struct {
    double of[MOST_SEATS];
} Chances;

// Also call it now and then, before rounding errors add up.
static void reset_evaluator(Evaluator *evaluator) {
    memset(evaluator->previous, 0, sizeof evaluator->previous);
    for (int i = 0; i < MOST_SEATS; i++)
        put_all(evaluator->previous[i].sums, evaluator->network->first_biases, FIRST_LAYER);
}

// Adds to `sums` each line of `weights` times its input. The inputs are mostly 0, and those are skipped.
static inline void add_products(float *sums, int units, const float *weights, const float *inputs,
                                int count) {
    typedef float Lanes __attribute__((vector_size(64), aligned(4), may_alias));
    Lanes totals[FIRST_LAYER / 16];
    int used[FEATURES + 1], found = 0;
    for (int i = 0; i < count; i++) used[found] = i, found += inputs[i] != 0;
    for (int part = 0; part < units / 16; part++) totals[part] = ((Lanes *)sums)[part];
    while (found--)
        for (int part = 0; part < units / 16; part++)
            totals[part] += inputs[used[found]] * ((const Lanes *)(weights + used[found] * units))[part];
    for (int part = 0; part < units / 16; part++) ((Lanes *)sums)[part] = totals[part];
}

static double score_of(Evaluator *evaluator, const State *s, int index) {
    const Network *network = evaluator->network;
    float row[FEATURES], inputs[FEATURES], second[SECOND_LAYER];
    float *old = evaluator->previous[index].row, *first = evaluator->previous[index].sums;
    write_row(s, index, row);
    if (!memcmp(row, old, sizeof row)) return evaluator->previous[index].score;
    for (int i = 0; i < FEATURES; i++) inputs[i] = row[i] - old[i], old[i] = row[i];
    add_products(first, FIRST_LAYER, *network->first, inputs, FEATURES);
    for (int unit = 0; unit < FIRST_LAYER; unit++) inputs[unit] = MAX(first[unit], 0);
    put_all(second, network->second_biases, SECOND_LAYER);
    add_products(second, SECOND_LAYER, *network->second, inputs, FIRST_LAYER);
    float score = network->last_bias + row[FEATURES - 1];
    for (int unit = 0; unit < SECOND_LAYER; unit++) second[unit] = MAX(second[unit], 0);
    for (int unit = 0; unit < SECOND_LAYER; unit++) score += second[unit] * network->last[unit];
    return evaluator->previous[index].score = score;
}

static Chances shares_of_scores(const State *s, Chances scores) {
    double best = scores.of[0], total = 0;
    FOR_SEATS(i, s) best = MAX(best, scores.of[i]);
    FOR_SEATS(i, s) total += scores.of[i] = exp(scores.of[i] - best);
    FOR_SEATS(i, s) scores.of[i] /= total;
    return scores;
}

static Chances scores_of(Evaluator *evaluator, State *s) {
    Chances scores = {0};
    refresh(s);
    FOR_SEATS(i, s) scores.of[i] = score_of(evaluator, s, i);
    return scores;
}

static Chances chances_of(Evaluator *evaluator, State *s) {
    Chances result = {0};
    if (!s->over) return shares_of_scores(s, scores_of(evaluator, s));
    result_of(s, result.of);
    return result;
}

// A seat's score with `gained` more of one kind of card and `lost` less of another. No other score changes.
static double score_with(Evaluator *evaluator, State *s, int index, int gained, int lost) {
    int8_t *hand = s->seats[index].hand;
    if (gained != NOBODY) hand[gained]++;
    if (lost != NOBODY) hand[lost]--;
    double score = score_of(evaluator, s, index);
    if (gained != NOBODY) hand[gained]--;
    if (lost != NOBODY) hand[lost]++;
    return score;
}

static void add_chances(Chances *sum, Chances more, double weight) {
    for (int i = 0; i < MOST_SEATS; i++) sum->of[i] += weight * more.of[i];
}
