// The layout of a triangle_mesh, which mesh.c builds and the ray casting code reads.
#ifndef VOLTEX_SPATIAL_MESH_PRIVATE_H
#define VOLTEX_SPATIAL_MESH_PRIVATE_H

#include "spatial/bvh.h"
#include "spatial/mesh.h"

typedef struct triangle {
    vec3 vertices[3];
    vec3 normal; // unit length
} triangle;

struct triangle_mesh {
    bvh tree;
    triangle *triangles;
    uint32_t triangle_count;
};

#endif
