package model_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets/model"
	"farshore/render3d"
)

// outsideSet is a folder beside the repository: public models, with the values that Three.js computes for them.
const outsideSet = "../../../shared/glb"

type expectedFile struct {
	ExtensionsRequired []string `json:"extensionsRequired"`
}

func readExpected(t *testing.T) map[string]expectedFile {
	t.Helper()

	text, err := os.ReadFile(filepath.Join(outsideSet, "expected.json"))
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("the outside set of models is absent from %s; only generated files were tested", outsideSet)
	}

	var expected struct {
		Files map[string]expectedFile `json:"files"`
	}

	if err := errors.Join(err, json.Unmarshal(text, &expected)); err != nil {
		t.Fatal(err)
	}

	return expected.Files
}

// The tests of cmd/farshore compare the models with Three.js.
func TestOutsideModelsAreFitToDraw(t *testing.T) {
	for name, expected := range readExpected(t) {
		if slices.Contains(expected.ExtensionsRequired, "KHR_draco_mesh_compression") {
			continue
		}

		character, err := model.Open(filepath.Join(outsideSet, name), noPause)
		if err != nil {
			t.Fatal(name, err)
		}

		checkSound(t, character)
	}
}

func noPause() {}

// extent is where a character's surface is.
type extent struct {
	min, max, center mgl32.Vec3
}

func measure(character *model.Character, pose render3d.Pose, root mgl32.Mat4) extent {
	far := float32(math.Inf(1))
	result := extent{min: mgl32.Vec3{far, far, far}, max: mgl32.Vec3{-far, -far, -far}}

	var total float32

	for _, part := range character.Parts {
		points := character.Skeleton.Skin(&part.Geometry, pose)

		for index := range points {
			points[index] = mgl32.TransformCoordinate(points[index], root)

			for axis, value := range points[index] {
				result.min[axis] = min(result.min[axis], value)
				result.max[axis] = max(result.max[axis], value)
			}
		}

		for triangle := range slices.Chunk(part.Geometry.Indices, 3) {
			a, b, c := points[triangle[0]], points[triangle[1]], points[triangle[2]]
			area := b.Sub(a).Cross(c.Sub(a)).Len()

			result.center = result.center.Add(a.Add(b).Add(c).Mul(area / 3))
			total += area
		}
	}

	result.center = result.center.Mul(1 / total)

	return result
}

func near(a, b mgl32.Vec3, tolerance float32) bool {
	return a.Sub(b).Len() <= tolerance
}

// checkSound holds a character to what the renderer relies on.
func checkSound(t *testing.T, character *model.Character) {
	t.Helper()

	for _, part := range character.Parts {
		geometry := part.Geometry
		count := len(geometry.Positions)

		if len(geometry.Normals) != count || len(geometry.Colors) != count || len(geometry.Influences) != count ||
			part.Material.Texture != nil && len(geometry.UVs) != count || int(slices.Max(geometry.Indices)) >= count {
			t.Fatal("a part's lists do not agree in length")
		}

		for vertex, influence := range geometry.Influences {
			w := influence.Weights
			if mgl32.Abs(w[0]+w[1]+w[2]+w[3]-1) > 1e-5 || w[0] < w[1] || w[1] < w[2] || w[2] < w[3] ||
				int(slices.Max(influence.Joints[:])) >= len(character.Skeleton.Joints) {
				t.Fatalf("vertex %d has the influence %+v", vertex, influence)
			}

			if length := geometry.Normals[vertex].Len(); !mgl32.FloatEqualThreshold(length, 1, 1e-3) {
				t.Fatalf("vertex %d has a normal of length %v", vertex, length)
			}
		}
	}
}
