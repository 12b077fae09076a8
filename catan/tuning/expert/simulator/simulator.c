// What __init__.py calls. A state arrives as the list of numbers that its `_numbers_of` writes.
#include "self_play.h"

static Mask read_mask(const int **numbers) {
    Mask mask = NONE;
    for (int count = *(*numbers)++; count; count--) mask |= bit(*(*numbers)++);
    return mask;
}

static void read_bytes(const int **numbers, int8_t *to, int count) {
    while (count--) *to++ = *(*numbers)++;
}

static void read_state(const int *at, Grid *grid, Board *board, State *s) {
    int hexes = *at++;
    make_grid(grid, hexes, at), at += 12 * hexes;
    *board = (Board){.grid = grid};
    read_bytes(&at, board->terrains, hexes), read_bytes(&at, board->chips, hexes);
    read_bytes(&at, board->stock_tiles, WATER), read_bytes(&at, board->stock_chips, 13);
    board->harbour_count = *at++;
    for (int i = 0; i < board->harbour_count; i++)
        board->harbours[i].hex = *at++, board->harbours[i].side = *at++, board->harbours[i].kind = *at++;
    derive_board(board);
    *s = (State){.board = board};
    int *fields[] = {&s->count,        &s->target,          &s->rounds,       &s->discard_limit,
                     &s->variant,      &s->friendly_robber, &s->paired_turns, &s->robber,
                     &s->longest_road, &s->largest_army,    &s->turn,         &s->roller,
                     &s->round,        &s->setup,           &s->rolled};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) *fields[i] = *at++;
    read_bytes(&at, s->deck, KINDS), s->vaccinated = read_mask(&at);
    FOR_SEATS(i, s) {
        Seat *seat = &s->seats[i];
        seat->settlements = read_mask(&at), seat->cities = read_mask(&at);
        seat->roads = read_mask(&at), seat->dikes = read_mask(&at);
        read_bytes(&at, seat->hand, KINDS), read_bytes(&at, seat->cards, KINDS),
            read_bytes(&at, seat->fresh, KINDS);
        seat->knights = *at++;
    }
    recompute(s);
}

static void write_rows(State *s, float *rows) {
    refresh(s);
    FOR_SEATS(i, s) write_row(s, i, rows + i * FEATURES);
}

// Plays on to the end, and returns the number of turns. Each turn's rows and luck are written, and the
// result.
int play_match(const int *numbers, const Network *network, uint64_t seed, float *rows, float *luck,
               double *result) {
    Grid grid;
    Match *match = aligned_alloc(_Alignof(Match), sizeof *match);
    if (!match) return 0;
    State *s = &match->state;
    read_state(numbers, &grid, &match->board, s);
    match->seed = seed, match->search.evaluator.network = network;
    int turns = 0;
    for (; !s->over; turns++) {
        write_rows(s, rows + turns * s->count * FEATURES);
        reset_evaluator(&match->search.evaluator), match->luck = (Chances){0};
        play_turn(match);
        FOR_SEATS(i, s) *luck++ = match->luck.of[i];
    }
    result_of(s, result);
    free(match);
    return turns;
}

// For the tests that compare the simulator with the engine: the rows and chances after a purchase, or after
// a catastrophe of face -`move` on the number `at`. A draw takes the middle of its bag.
void judge_move(const int *numbers, const Network *network, int move, int at, float *rows, double *chances) {
    Grid grid;
    Board board;
    State s;
    Evaluator evaluator = {.network = network};
    read_state(numbers, &grid, &board, &s), refresh(&s), reset_evaluator(&evaluator),
        chances_of(&evaluator, &s);
    if (move < 0)
        strike(&s, &board, -move, struck_hexes(&board, -move, at));
    else if (move == BUY)
        draw_card(&s, item_at(s.deck, KINDS, 0.5));
    else if (move >= DIKE && move <= IRRIGATE)
        change_land(&s, &board, move, at, 0.5, 0.5);
    else if (move != END)
        place(&s, move, at);
    write_rows(&s, rows);
    memcpy(chances, chances_of(&evaluator, &s).of, s.count * sizeof *chances);
}
