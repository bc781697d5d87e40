package model_test

import (
	"encoding/base64"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"farshore/assets/model"
	"farshore/render3d"
)

func TestAnyModelStandsAtTheOriginAtAPlayersSize(t *testing.T) {
	for name, example := range map[string]struct {
		scale [3]float64
		want  mgl32.Vec3 // the far top corner of its bounds
	}{
		"centimetres":  {[3]float64{1, 1, 1}, mgl32.Vec3{0.36, 1.8, 0.36}},
		"tiny":         {[3]float64{1e-5, 1e-5, 1e-5}, mgl32.Vec3{0.36, 1.8, 0.36}},
		"huge":         {[3]float64{1e4, 1e4, 1e4}, mgl32.Vec3{0.36, 1.8, 0.36}},
		"mirrored":     {[3]float64{-1, 1, 1}, mgl32.Vec3{0.36, 1.8, 0.36}},
		"long and low": {[3]float64{1, 0.4, 3}, mgl32.Vec3{0.45, 0.9, 1.35}},
	} {
		file := newPyramid()
		file.Nodes[1].Scale = example.scale
		file.Nodes[1].Translation = [3]float64{300 * example.scale[0], -50 * example.scale[1], 0}
		character := mustLoad(t, file.glb(t))

		got := measure(character, character.Skeleton.AppendRest(nil), character.Fit)
		if !near(got.max, example.want, 0.002) || !near(got.min, mgl32.Vec3{-example.want[0], 0, -example.want[2]}, 0.002) {
			t.Errorf("a %s model reaches from %v to %v, want to %v", name, got.min, got.max, example.want)
		}
	}
}

func TestTextFileLoadsAsItsGLBDoes(t *testing.T) {
	file := newPyramid()
	file.addSkin([4]uint8{0, 1})
	want := mustLoad(t, file.glb(t))
	checkSound(t, want)

	text := file.encode(t, false)
	fromNotepad := "\uFEFF" + strings.ReplaceAll(string(text), "{", "{\r\n")

	for _, data := range [][]byte{text, []byte(fromNotepad)} {
		if got := mustLoad(t, data); got.Fit != want.Fit || !slices.Equal(got.Parts[0].Geometry.Positions, want.Parts[0].Geometry.Positions) {
			t.Errorf("%.20q… loads as another model", data)
		}
	}
}

func TestModelWithoutClipsMovesInEveryAction(t *testing.T) {
	character := mustLoad(t, newPyramid().glb(t))

	for action := range model.ActionCount {
		if frames := play(model.NewAnimator(character), action, 0.4, 3.5); furthestMove(frames[5], frames[23]) < 0.005 {
			t.Errorf("it stands still through %v", action)
		}
	}
}

func TestTexturesComeOnlyFromTheModelsOwnFolder(t *testing.T) {
	outer := t.TempDir()
	path := filepath.Join(outer, "inner", "pyramid.glb")
	write := func(path string, data []byte) {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}

	if err := os.Mkdir(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}

	write(filepath.Join(outer, "outside.png"), blankPNG(t, 2, 2))
	write(filepath.Join(outer, "inner", "my paint.png"), blankPNG(t, 2, 2))

	for uri, want := range map[string]bool{"my paint.png": true, "../outside.png": false, "absent.png": false} {
		file := newPyramid()
		file.addTexture(uri)
		write(path, file.glb(t))

		character, err := model.Open(path, noPause)
		if err != nil {
			t.Fatal(err)
		}

		if textured := character.Parts[0].Material.Texture != nil; textured != want || (len(character.Warnings) == 0) != want {
			t.Errorf("with %q the model is textured: %t, and warns %q", uri, textured, character.Warnings)
		}
	}
}

func TestAWarningNamesTheTextureAndTheCause(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "pyramid.glb")
	warnings := map[string]string{
		"maps/absent.png":           `the texture "absent.png": the file "maps/absent.png" is missing, so drop or choose it together with the model.`,
		"https://example.invalid/a": "never fetches",
		"../up.png":                 `"../up.png" is outside the model's own folder`,
		dataURI([]byte("text")):     `the texture of the material "Fur": it is not a PNG, JPEG or WebP picture.`,
	}

	// Windows may refuse to make a link.
	if os.Symlink(t.TempDir(), filepath.Join(folder, "link.png")) == nil {
		warnings["link.png"] = `"link.png" is a link that leads out of the model's own folder.`
	}

	for uri, words := range warnings {
		file := newPyramid()
		file.addTexture(uri)
		file.Materials[0].Name = "Fur"

		if err := os.WriteFile(path, file.glb(t), 0o600); err != nil {
			t.Fatal(err)
		}

		character, err := model.Open(path, noPause)
		if err != nil {
			t.Fatal(err)
		}

		if len(character.Warnings) != 1 || !strings.Contains(character.Warnings[0], words) {
			t.Errorf("got %q, want a warning with %q", character.Warnings, words)
		}
	}
}

func dataURI(picture []byte) string {
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(picture)
}

// brokenFiles returns files by some words that their errors should have.
func brokenFiles(t testing.TB) map[string][]byte {
	whole := newPyramid().glb(t)
	files := map[string][]byte{
		"empty":          nil,
		"web page":       []byte("<!DOCTYPE html>\n<html></html>"),
		"ZIP":            []byte("PK\x03\x04"),
		"not valid JSON": []byte(`{"asset": {,}}`),
		"not a glTF":     blankPNG(t, 1, 1),
		"cut short":      whole[:len(whole)-9],
		"version 1":      slices.Concat(whole[:4], []byte{1}, whole[5:]),
		"damaged":        []byte(`{"asset": {"version": "2.0"}, "nodes": [{"mesh": "one\ntwo"}]}`),
	}

	for words, spoil := range map[string]func(pyramid){
		"no triangles":               func(p pyramid) { p.Nodes[0].Mesh = nil },
		"mesh 7":                     func(p pyramid) { p.Nodes[0].Mesh = new(7) },
		"loop":                       func(p pyramid) { p.Nodes[0].Children = []int{1} },
		"no size":                    func(p pyramid) { p.Nodes[0].Scale = [3]float64{1e30, 1e30, 1e30} },
		"Draco":                      func(p pyramid) { p.ExtensionsRequired = []string{"KHR_draco_mesh_compression"} },
		"outside its buffer":         func(p pyramid) { p.BufferViews[0].ByteLength = 1 << 30 },
		"accessor 0":                 func(p pyramid) { p.Accessors[0].Count = math.MaxInt32 },
		"vertex that its mesh":       func(p pyramid) { p.primitive.Indices = new(modeler.WriteIndices(p.Document, []uint16{0, 1, 5})) },
		"joint 9":                    func(p pyramid) { p.addSkin([4]uint8{0, 9}) },
		"meshopt":                    func(p pyramid) { p.compress("EXT_meshopt_compression", 6) },
		"limit of 8192 x 8192 pixel": func(p pyramid) { p.addTexture(dataURI(blankPNG(t, 8193, 1))) },
	} {
		file := newPyramid()
		spoil(file)
		files[words] = file.glb(t)
	}

	return files
}

func TestBrokenFilesGetOneLineThatNamesTheCause(t *testing.T) {
	files := brokenFiles(t)

	crowded := newPyramid()
	crowded.Nodes = append(crowded.Nodes, slices.Repeat([]*gltf.Node{{}}, 10_000)...)
	files["limit of 10000"] = crowded.glb(t)

	for words, data := range files {
		if _, err := model.Load(data, nil, noPause); err == nil || !strings.Contains(err.Error(), words) || !isOneLine(err) {
			t.Errorf("got %v, want one line with %q", err, words)
		}
	}

	if _, err := model.Open(filepath.Join(t.TempDir(), "hero.glb"), noPause); err == nil || !strings.Contains(err.Error(), `"hero.glb" is missing`) {
		t.Errorf("a file that is not there gives %v", err)
	}
}

func isOneLine(err error) bool {
	return !strings.ContainsAny(err.Error(), "\r\n") && len(err.Error()) < 400
}

// FuzzLoad holds that a file is either refused in one line, or can be played and drawn.
func FuzzLoad(f *testing.F) {
	for _, data := range brokenFiles(f) {
		f.Add(data)
	}

	rich := newPyramid()
	rich.addSkin([4]uint8{0, 1})
	rich.addTexture(dataURI(blankPNG(f, 2, 2)))

	for _, name := range []string{"Idle", "Walk", "Run", "Jump", "Death"} {
		rich.addClip(name, 0, 1)
	}

	f.Add(rich.glb(f))
	f.Add(rich.encode(f, false))

	rich.addGlow()
	rich.addMorph(gltf.InterpolationLinear, 0, 1, 1, 0)
	rich.compress("KHR_meshopt_compression", 5)
	f.Add(rich.glb(f))
	f.Add(rich.encode(f, false))

	f.Add(patchwork(f, 3, 2, 1))
	f.Add(patchwork(f, 9, 2, 2))

	walker := newBiped(mixamoNames, 0)
	walker.addMarch("", 0.7, 1.4, 1)
	f.Add(walker.encode(f, false))
	f.Add(newPeg(kenneyNames, 0).encode(f, false))
	f.Add(newBiped(noNames, 45).encode(f, false))

	f.Fuzz(func(t *testing.T, data []byte) {
		character, err := model.Load(data, nil, noPause)
		if err != nil {
			if !isOneLine(err) {
				t.Fatalf("the error is %q", err)
			}

			return
		}

		checkSound(t, character)

		figure := render3d.NewModel(character.Skeleton, character.Parts, noPause)
		animator := model.NewAnimator(character)
		scene := render3d.Scene{Camera: render3d.Camera{Forward: mgl32.Vec3{0, 0, -1}, FieldOfView: 1, Width: 64, Height: 64}}

		for action := range model.ActionCount {
			animator.Update(0.1, action, 5)
			scene.Add(figure, mgl32.Translate3D(0, -1, -2).Mul4(animator.Root())).Pose = slices.Clone(animator.Pose())
		}

		render3d.NewPipeline(1).Run(&scene)
	})
}
