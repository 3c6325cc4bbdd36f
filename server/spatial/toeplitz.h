// Solver for the symmetric Toeplitz systems of least-squares filter design. The function is pure,
// so any thread may call it.
#ifndef VOLTEX_SPATIAL_TOEPLITZ_H
#define VOLTEX_SPATIAL_TOEPLITZ_H

#include <stddef.h>

constexpr int TOEPLITZ_MAX_SIZE = 64;

// Solves sum over j of row[|i - j|] * solution[j] = right_side[i]. The matrix must be positive
// definite, and `size` at most TOEPLITZ_MAX_SIZE.
void toeplitz_solve(const double *row, const double *right_side, size_t size, double *solution);

#endif
