// Hexes, corners and sides, as in catan/engine/board. Indices start at 0 for each size of board.
#pragma once
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { HEXES = 52, CORNERS = 132, SIDES = 192, MOST_SEATS = 6, MOST_HARBOURS = 11, KINDS = 5 };
enum { WOOD, BRICK, WOOL, GRAIN, ORE, ANY };
enum { FOREST, HILLS, PASTURE, FIELDS, MOUNTAINS, DESERT, GOLD, WATER };
enum { GOLD_DOTS = 5 };
static const int DOTS[13] = {0, 0, 1, 2, 3, 4, 5, 0, 5, 4, 3, 2, 1};

// A set of hexes, corners or sides.
typedef uint64_t Mask __attribute__((vector_size(32)));
static const Mask NONE = {0};

static inline bool has(Mask mask, int index) { return mask[index >> 6] >> (index & 63) & 1; }
static inline bool any(Mask mask) { return mask[0] | mask[1] | mask[2]; }
static inline Mask bit(int index) {
    Mask word = {0, 1, 2, 3};
    return (Mask)(word == (uint64_t)(index >> 6)) & (1ULL << (index & 63));
}
static inline int size_of(Mask mask) {
    return __builtin_popcountll(mask[0]) + __builtin_popcountll(mask[1]) + __builtin_popcountll(mask[2]);
}
// Visits the indices in ascending order. The body must not use `break`.
#define FOR_EACH(index, mask)                                                   \
    for (struct {                                                               \
             Mask all;                                                          \
             int word;                                                          \
         } walk_ = {mask, 0};                                                   \
         walk_.word < 3; walk_.word++)                                          \
        for (uint64_t left_ = walk_.all[walk_.word]; left_; left_ &= left_ - 1) \
            for (int index = 64 * walk_.word + __builtin_ctzll(left_), once_ = 1; once_; once_ = 0)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, least, most) MAX(least, MIN(value, most))

static inline Mask union_of(const Mask *table, Mask indices) {
    Mask found = NONE;
    FOR_EACH(index, indices) found |= table[index];
    return found;
}

typedef struct {
    Mask hex_corners[HEXES], hex_sides[HEXES], side_corners[SIDES], side_hexes[SIDES];
    Mask corner_sides[CORNERS], corner_hexes[CORNERS], neighbours[CORNERS], rim_corners;
    struct {
        int count, side[3], end[3];
    } steps[CORNERS];
    int hexes;
} Grid;

typedef struct {
    const Grid *grid;
    int8_t terrains[HEXES], chips[HEXES], stock_tiles[WATER + 1], stock_chips[13];
    struct {
        int16_t hex, side, kind;
    } harbours[MOST_HARBOURS];
    int harbour_count;
    // These follow from the fields above: see `derive_board`.
    Mask land, water, coastal, land_corners, land_sides, water_corners;
    int8_t yields[CORNERS][GOLD_DOTS + 1], dots_around[CORNERS], harbour_kinds[CORNERS];
} Board;

// `outline` has each hex's six corners and then its six sides, where side i runs from corner i to the next.
static void make_grid(Grid *grid, int hexes, const int *outline) {
    memset(grid, 0, sizeof *grid);
    grid->hexes = hexes;
    for (int hex = 0; hex < hexes; hex++, outline += 12)
        for (int i = 0; i < 6; i++) {
            int corner = outline[i], side = outline[6 + i];
            grid->hex_corners[hex] |= bit(corner), grid->corner_hexes[corner] |= bit(hex);
            grid->hex_sides[hex] |= bit(side), grid->side_hexes[side] |= bit(hex);
            grid->side_corners[side] = bit(corner) | bit(outline[(i + 1) % 6]);
        }
    for (int side = 0; side < SIDES; side++)
        FOR_EACH(corner, grid->side_corners[side])
            FOR_EACH(end, grid->side_corners[side] & ~bit(corner)) {
                int step = grid->steps[corner].count++;
                grid->steps[corner].side[step] = side, grid->steps[corner].end[step] = end;
                grid->corner_sides[corner] |= bit(side), grid->neighbours[corner] |= bit(end);
                if (size_of(grid->corner_hexes[corner]) < 3) grid->rim_corners |= bit(corner);
            }
}

static inline int kind_yielded(int terrain) { return terrain == GOLD ? GOLD_DOTS : terrain; }

static void derive_board(Board *board) {
    const Grid *grid = board->grid;
    board->land = board->water = NONE;
    memset(board->yields, 0, sizeof board->yields);
    memset(board->dots_around, 0, sizeof board->dots_around);
    memset(board->harbour_kinds, 0, sizeof board->harbour_kinds);
    for (int hex = 0; hex < grid->hexes; hex++) {
        *(board->terrains[hex] == WATER ? &board->water : &board->land) |= bit(hex);
        if (board->chips[hex])
            FOR_EACH(corner, grid->hex_corners[hex]) {
                board->yields[corner][kind_yielded(board->terrains[hex])] += DOTS[board->chips[hex]];
                board->dots_around[corner] += DOTS[board->chips[hex]];
            }
    }
    board->land_corners = union_of(grid->hex_corners, board->land);
    board->land_sides = union_of(grid->hex_sides, board->land);
    board->water_corners =
        union_of(grid->hex_corners, board->water) | (grid->rim_corners & board->land_corners);
    board->coastal = union_of(grid->corner_hexes, board->water_corners) & board->land;
    for (int i = 0; i < board->harbour_count; i++)
        if (board->terrains[board->harbours[i].hex] != WATER ||
            !any(grid->side_corners[board->harbours[i].side] & board->land_corners))
            board->harbours[i--] = board->harbours[--board->harbour_count];
        else
            FOR_EACH(corner, grid->side_corners[board->harbours[i].side])
                board->harbour_kinds[corner] |= 1 << board->harbours[i].kind;
}

// The old tile and chip go to the stock, and the new ones come from it.
static void set_tile(Board *board, int hex, int terrain, int chip) {
    board->stock_tiles[board->terrains[hex]]++, board->stock_tiles[terrain]--;
    board->stock_chips[board->chips[hex]]++, board->stock_chips[chip]--;
    board->stock_tiles[WATER] = board->stock_chips[0] = 0;
    board->terrains[hex] = terrain, board->chips[hex] = chip;
    derive_board(board);
}

static int total_of(const int8_t *counts, int kinds) {
    int total = 0;
    while (kinds--) total += counts[kinds];
    return total;
}

// The kind of the item that lies at this share of the way through a bag.
static int item_at(const int8_t *counts, int kinds, double share) {
    int position = share * total_of(counts, kinds), kind = 0;
    while ((position -= counts[kind]) >= 0) kind++;
    return kind;
}

static inline int rate_at(int harbour_kinds, int kind) {
    return harbour_kinds >> kind & 1 ? 2 : harbour_kinds >> ANY & 1 ? 3 : 4;
}
