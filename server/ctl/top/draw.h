// Draws the screen of `voltexctl top`. The caller owns the state, and must have initialised curses.
// Only the main thread calls.
#ifndef VOLTEX_CTL_TOP_DRAW_H
#define VOLTEX_CTL_TOP_DRAW_H

#include "ctl/top/state.h"

void top_init_colours(void);

// Also scrolls the lists in `self`, and records their heights.
void top_draw(top_state *self);

#endif
