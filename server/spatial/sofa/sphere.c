// The triangle is the face through which the direction leaves the points' convex hull, which has
// the smallest sum of non-negative weights that produce the direction. The simplex method finds
// those weights, starting from three artificial points inside the hull.
#include "spatial/sofa/sphere.h"

static constexpr int MAX_PIVOTS = 200;

typedef struct simplex_basis {
    double inverse[3][3]; // dot product of row i and a vector is vertex i's weight in it
    double weights[3];
} simplex_basis;

static double compute_dot(const double row[3], vec3 point)
{
    return row[0] * point.x + row[1] * point.y + row[2] * point.z;
}

// Returns the index of the point farthest outside the plane of `basis`, or `count` if there is
// none.
static size_t find_farthest_point(const simplex_basis *basis, const vec3 *points, size_t count)
{
    double outward[3];
    for (size_t axis = 0; axis < 3; axis++)
        outward[axis] = basis->inverse[0][axis] + basis->inverse[1][axis] + basis->inverse[2][axis];
    size_t farthest = count;
    double max_height = 1 + 1e-6;
    for (size_t i = 0; i < count; i++) {
        double height = compute_dot(outward, points[i]);
        if (height > max_height) {
            max_height = height;
            farthest = i;
        }
    }
    return farthest;
}

// Replaces the vertex that the minimum ratio test selects with `point`, and returns its index.
static size_t pivot_basis(simplex_basis *basis, vec3 point)
{
    double coefficients[3];
    size_t leaving = 0;
    double min_ratio = INFINITY;
    for (size_t i = 0; i < 3; i++) {
        coefficients[i] = compute_dot(basis->inverse[i], point);
        if (coefficients[i] > 1e-9 && basis->weights[i] / coefficients[i] < min_ratio) {
            min_ratio = basis->weights[i] / coefficients[i];
            leaving = i;
        }
    }
    for (size_t axis = 0; axis < 3; axis++)
        basis->inverse[leaving][axis] /= coefficients[leaving];
    for (size_t i = 0; i < 3; i++) {
        basis->weights[i] =
            i == leaving ? min_ratio : basis->weights[i] - coefficients[i] * min_ratio;
        for (size_t axis = 0; i != leaving && axis < 3; axis++)
            basis->inverse[i][axis] -= coefficients[i] * basis->inverse[leaving][axis];
    }
    return leaving;
}

sphere_blend sphere_compute_blend(const vec3 *points, size_t count, vec3 direction)
{
    // The perturbation avoids the hull's edges, where the simplex method could cycle.
    const double perturbed[] = {direction.x + 1.1e-6, direction.y + 1.7e-6, direction.z + 2.9e-6};
    simplex_basis basis = {0};
    for (size_t axis = 0; axis < 3; axis++) {
        basis.inverse[axis][axis] = copysign(10, perturbed[axis]);
        basis.weights[axis] = 10 * fabs(perturbed[axis]);
    }
    sphere_blend blend = {0};
    for (size_t iteration = 0; iteration < MAX_PIVOTS; iteration++) {
        size_t entering = find_farthest_point(&basis, points, count);
        if (entering == count)
            break;
        blend.indices[pivot_basis(&basis, points[entering])] = entering;
    }
    double total = basis.weights[0] + basis.weights[1] + basis.weights[2];
    for (size_t i = 0; i < 3; i++)
        blend.weights[i] = (float)(basis.weights[i] / total);
    return blend;
}

vec3 sphere_make_direction(float azimuth_degrees, float elevation_degrees)
{
    double azimuth = azimuth_degrees * M_PI / 180;
    double elevation = elevation_degrees * M_PI / 180;
    double horizontal = fabsf(elevation_degrees) == 90 ? 0 : cos(elevation);
    return (vec3){(float)(sin(azimuth) * horizontal), (float)sin(elevation),
                  (float)(cos(azimuth) * horizontal)};
}
