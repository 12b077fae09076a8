// Catastrophes, irrigation and dikes, as in catan/engine/catastrophes. Each writes a changed board to
// `board`.
#pragma once
#include "rules.h"

enum { FLOOD = 1, DROUGHT, EARTHQUAKE, VOLCANO, TORNADO, EPIDEMIC };

static void take_board(State *s, Board *board) {
    if (s->board != board) *board = *s->board;
    s->board = board;
}

static Mask struck_hexes(const Board *board, int face, int number) {
    Mask struck = NONE;
    FOR_EACH(hex, board->land) {
        int terrain = board->terrains[hex];
        bool exposed = face == FLOOD      ? has(board->coastal, hex)
                       : face == EPIDEMIC ? !has(board->coastal, hex)
                       : face == DROUGHT  ? terrain == FIELDS || terrain == FOREST || terrain == PASTURE
                       : face == VOLCANO  ? terrain == MOUNTAINS || terrain == GOLD
                                          : true;
        if (exposed && board->chips[hex] == number) struck |= bit(hex);
    }
    return struck;
}

static void shake_cities(const State *s, Seat *seat, Mask shaken) {
    for (Mask left = seat->cities & shaken; any(left) && size_of(seat->settlements) < SETTLEMENT_PIECES;) {
        int richest = NOBODY;
        FOR_EACH(corner, left)
            if (richest == NOBODY || s->board->dots_around[corner] > s->board->dots_around[richest])
                richest = corner;
        seat->settlements |= bit(richest), left ^= bit(richest);
    }
}

static void strike(State *s, Board *board, int face, Mask hexes) {
    take_board(s, board);
    FOR_EACH(hex, hexes) {
        int terrain = board->terrains[hex];
        if (face == FLOOD) set_tile(board, hex, WATER, 0), s->robber = s->robber == hex ? NOBODY : s->robber;
        if (face == DROUGHT || face == VOLCANO) set_tile(board, hex, terrain, 0);
        if (face != TORNADO || terrain >= DESERT) continue;
        FOR_SEATS(i, s) s->seats[i].hand[terrain] = 0;
        if (terrain == FOREST && board->stock_tiles[HILLS])
            set_tile(board, hex, HILLS, board->chips[hex]);
        else if (terrain == FOREST)
            set_tile(board, hex, board->stock_tiles[DESERT] ? DESERT : FOREST, 0);
    }
    Mask corners = union_of(board->grid->hex_corners, hexes), cities = ~board->land_corners,
         roads = ~board->land_sides;
    if (face == VOLCANO || face == TORNADO) roads |= union_of(board->grid->hex_sides, hexes);
    if (face == EARTHQUAKE) cities |= corners;
    if (face == EPIDEMIC) cities |= corners & ~s->vaccinated, s->vaccinated &= ~corners;
    s->vaccinated &= ~cities;
    FOR_SEATS(i, s) {
        Seat *seat = &s->seats[i];
        if (face == EARTHQUAKE) shake_cities(s, seat, corners);
        seat->settlements &= board->land_corners, seat->cities &= ~cities, seat->roads &= ~roads;
    }
    recompute(s);
}

// The hexes on which the seat has a building with a way to water.
static Mask watered_hexes(const State *s, const Seat *seat) {
    const Grid *grid = s->board->grid;
    Mask reached = s->board->water_corners, open = ~(s->built_corners & ~buildings(seat));
    for (Mask fresh = reached & union_of(grid->side_corners, seat->roads); any(fresh);) {
        fresh =
            union_of(grid->side_corners, union_of(grid->corner_sides, fresh) & seat->roads) & ~reached & open;
        reached |= fresh;
    }
    return union_of(grid->corner_hexes, reached & buildings(seat)) & s->board->land;
}

static int gaps_around(const State *s, int hex) {
    return size_of(s->board->grid->hex_sides[hex] & ~s->board->land_sides & ~s->built_sides);
}

// AFFOREST, IRRIGATE or DIKE, without its cost. The two shares choose the tile and the chip that are drawn.
static void change_land(State *s, Board *board, int move, int at, double tile_share, double chip_share) {
    take_board(s, board);
    Mask hexes = bit(at);
    if (move == DIKE)
        s->seats[s->turn].dikes |= bit(at), s->built_sides |= bit(at), hexes = board->grid->side_hexes[at];
    Mask closed = NONE;
    FOR_EACH(hex, hexes)
        if (move != DIKE || !gaps_around(s, hex)) closed |= bit(hex);
    FOR_EACH(hex, closed) {
        int8_t tiles[WATER];
        memcpy(tiles, board->stock_tiles, sizeof tiles);
        if (move == IRRIGATE) tiles[DESERT] = 0;
        int terrain = move == AFFOREST ? FOREST : board->terrains[hex];
        if ((terrain == DESERT || terrain == WATER) && total_of(tiles, WATER))
            terrain = item_at(tiles, WATER, tile_share);
        bool yields =
            move != AFFOREST && terrain != DESERT && terrain != WATER && total_of(board->stock_chips, 13);
        set_tile(board, hex, terrain, yields ? item_at(board->stock_chips, 13, chip_share) : 0);
        FOR_SEATS(i, s) s->seats[i].dikes &= ~board->land_sides;
    }
    recompute(s);
}
