// Package render3d is the CPU half of the 3D pipeline. It owns cameras, meshes,
// skeletons, clips and levels of detail, and turns a [Scene] into batches of
// screen-space triangles: skinned, transformed, culled, clipped and lit.
// Package gpu fills their pixels.
//
// Lengths are metres, y is up, and front faces wind counter-clockwise. A scene
// is relative to its camera, which stands at the origin: callers subtract the
// camera's place in float64, so that this package sees only small numbers.
// Colours are linear, with straight alpha.
package render3d
