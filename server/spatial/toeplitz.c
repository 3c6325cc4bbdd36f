#include "spatial/toeplitz.h"

// Uses the Levinson recursion.
void toeplitz_solve(const double *row, const double *right_side, size_t size, double *solution)
{
    double predictor[TOEPLITZ_MAX_SIZE] = {1};
    double error = row[0];
    solution[0] = right_side[0] / error;
    for (size_t order = 1; order < size; order++) {
        double predictor_residual = 0;
        double solution_product = 0;
        for (size_t i = 0; i < order; i++) {
            predictor_residual += predictor[i] * row[order - i];
            solution_product += solution[i] * row[order - i];
        }
        double reflection = -predictor_residual / error;
        for (size_t i = 0; i <= order / 2; i++) {
            double forward = predictor[i];
            double backward = predictor[order - i];
            predictor[i] = forward + reflection * backward;
            predictor[order - i] = backward + reflection * forward;
        }
        error *= 1 - reflection * reflection;
        double step = (right_side[order] - solution_product) / error;
        solution[order] = 0;
        for (size_t i = 0; i <= order; i++)
            solution[i] += step * predictor[order - i];
    }
}
