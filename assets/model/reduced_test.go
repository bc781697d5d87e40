package model_test

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"image"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets"
	"farshore/assets/model"
	"farshore/render3d"
)

const (
	sharedLimit  = 2 << 20
	reducedMagic = "FSC\x01"
)

func drawnParts(character *model.Character) []render3d.Part {
	return render3d.NewModelWithin(model.DrawnTriangles, character.Skeleton, character.Parts, noPause).Finest(noPause)
}

func mustReduce(t testing.TB, character *model.Character, parts []render3d.Part, limit int) ([]byte, *model.Character) {
	t.Helper()

	data, err := character.Reduced(parts, limit, noPause)
	if err != nil {
		t.Fatal(err)
	}

	copied, err := model.LoadReduced(data, noPause)
	if err != nil || len(data) > limit {
		t.Fatalf("%d bytes: %v", len(data), err)
	}

	return data, copied
}

// widestGap plays every action on both, and returns how many metres apart a vertex comes to be.
func widestGap(owner, friend *model.Character, drawn []render3d.Part) (gap float32) {
	here, there := model.NewAnimator(owner), model.NewAnimator(friend)

	for action := range model.ActionCount {
		for range 4 {
			here.Update(0.137, action, 2)
			there.Update(0.137, action, 2)

			hereRoot, thereRoot := here.Root(), there.Root()

			for index := range drawn {
				seen := friend.Skeleton.Skin(&friend.Parts[index].Geometry, there.Pose())

				for vertex, point := range owner.Skeleton.Skin(&drawn[index].Geometry, here.Pose()) {
					gap = max(gap, mgl32.TransformCoordinate(point, hereRoot).Sub(mgl32.TransformCoordinate(seen[vertex], thereRoot)).Len())
				}
			}
		}
	}

	return gap
}

func inflated(t testing.TB, data []byte) []byte {
	t.Helper()

	plain, err := io.ReadAll(flate.NewReader(bytes.NewReader(data[len(reducedMagic)+4:])))
	if err != nil {
		t.Fatal(err)
	}

	return plain
}

func deflated(plain []byte) []byte {
	packed := bytes.NewBuffer(binary.LittleEndian.AppendUint32([]byte(reducedMagic), uint32(len(plain))))
	writer, _ := flate.NewWriter(packed, flate.HuffmanOnly)
	_, _ = writer.Write(plain)
	_ = writer.Close()

	return packed.Bytes()
}

func TestAFriendSeesTheSameMotionAndNoNames(t *testing.T) {
	builtIn, _ := assets.Character("03")

	for name, file := range map[string][]byte{"built in": builtIn, "with no clips": newPyramid().glb(t), "textured": patchwork(t, 5, 8, 1)} {
		owner := mustLoad(t, file).Turned(model.Bearing{Tip: model.TipLeft, Turn: 1})
		drawn := drawnParts(owner)
		data, friend := mustReduce(t, owner, drawn, sharedLimit)

		checkSound(t, friend)

		if gap := widestGap(owner, friend, drawn); gap > 0.05 || friend.Height != owner.Height {
			t.Errorf("%s: %v m apart, and %v m tall for %v", name, gap, friend.Height, owner.Height)
		}

		afresh := mustLoad(t, file).Turned(model.Bearing{Tip: model.TipLeft, Turn: 1})
		if again, _ := mustReduce(t, afresh, drawnParts(afresh), sharedLimit); !bytes.Equal(again, data) {
			t.Errorf("%s has other bytes the second time", name)
		}

		for _, bone := range owner.Skeleton.Bones {
			if len(bone.Name) > 4 && bytes.Contains(inflated(t, data), []byte(bone.Name)) {
				t.Errorf("%s gives away the name %q", name, bone.Name)
			}
		}
	}
}

// With -v it lists their sizes.
func TestOutsideModelsCanAllBeShared(t *testing.T) {
	for name, expected := range readExpected(t) {
		if slices.Contains(expected.ExtensionsRequired, "KHR_draco_mesh_compression") {
			continue
		}

		t.Run(name, func(t *testing.T) {
			t.Parallel()

			owner, err := model.Open(filepath.Join(outsideSet, name), noPause)
			if err != nil {
				t.Fatal(err)
			}

			drawn := drawnParts(owner)
			data, friend := mustReduce(t, owner, drawn, sharedLimit)
			gap := widestGap(owner, friend, drawn)

			if t.Logf("%d KiB, %d KiB loaded, %.3f m apart at most", len(data)>>10, friend.Footprint()>>10, gap); gap > 0.05 {
				t.Fail()
			}
		})
	}
}

func noise(width, height int) *render3d.Texture {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	_, _ = rand.NewChaCha8([32]byte{}).Read(picture.Pix)

	return &render3d.Texture{Image: picture}
}

func TestATextureGivesWayOnlyIfTheModelWouldNotFit(t *testing.T) {
	owner := mustLoad(t, newPyramid().glb(t))
	drawn := drawnParts(owner)
	drawn[0].Material.Texture = noise(256, 256)

	whole, friend := mustReduce(t, owner, drawn, sharedLimit)
	if !bytes.Equal(friend.Parts[0].Material.Texture.Image.(*image.RGBA).Pix, drawn[0].Material.Texture.Image.(*image.RGBA).Pix) {
		t.Error("a texture that fits has changed")
	}

	if exact, _ := mustReduce(t, owner, drawn, len(whole)); !bytes.Equal(exact, whole) {
		t.Error("a model that just fits has changed")
	}

	if _, friend = mustReduce(t, owner, drawn, len(whole)/2); friend.Parts[0].Material.Texture.Image.Bounds().Dx() != 128 {
		t.Errorf("the texture is %v", friend.Parts[0].Material.Texture.Image.Bounds())
	}

	if _, err := owner.Reduced(drawn, 8<<10, noPause); err == nil || !strings.Contains(err.Error(), "limit of 8 KiB") {
		t.Errorf("with no room at all: %v", err)
	}
}

// The writer and the reader are one function, so what cannot be written is not read.
func TestAReducedModelHasLimits(t *testing.T) {
	for words, grow := range map[string]func(c *model.Character, parts []render3d.Part, over int) []render3d.Part{
		"8000 triangles": func(_ *model.Character, parts []render3d.Part, over int) []render3d.Part {
			parts[0].Geometry.Indices = slices.Repeat(parts[0].Geometry.Indices[:3], 8000+over)

			return parts
		},
		"8 materials": func(_ *model.Character, parts []render3d.Part, over int) []render3d.Part {
			return slices.Repeat(parts, 8+over)
		},
		"1024 joints": func(c *model.Character, parts []render3d.Part, over int) []render3d.Part {
			c.Skeleton.Joints = slices.Repeat(c.Skeleton.Joints[:1], 1024+over)

			return parts
		},
		"8.1 metres": func(c *model.Character, parts []render3d.Part, over int) []render3d.Part {
			c.Fit = mgl32.Translate3D(0, 5+2*float32(over), 0).Mul4(c.Fit)

			return parts
		},
	} {
		for over := range 2 {
			owner := mustLoad(t, newPyramid().glb(t))

			_, err := owner.Reduced(grow(owner, drawnParts(owner), over), sharedLimit, noPause)
			if (err != nil) != (over > 0) || err != nil && !strings.Contains(err.Error(), words) {
				t.Errorf("%s and %d: %v", words, over, err)
			}
		}
	}
}

func TestTexelsPastTheBudgetAreShrunk(t *testing.T) {
	owner := mustLoad(t, newPyramid().glb(t))
	drawn := drawnParts(owner)

	for height, want := range map[int]int{1024: 1024, 1025: 512} {
		drawn[0].Material.Texture = &render3d.Texture{Image: image.NewRGBA(image.Rect(0, 0, 1024, height))}

		if _, friend := mustReduce(t, owner, drawn, sharedLimit); friend.Parts[0].Material.Texture.Image.Bounds().Dy() != want {
			t.Errorf("1024 x %d became %v", height, friend.Parts[0].Material.Texture.Image.Bounds())
		}
	}
}

func smallReduction(t testing.TB) []byte {
	t.Helper()

	file := newPyramid()
	file.addClip("Walk", 0, 0.3)

	owner, err := model.Load(file.glb(t), nil, noPause)
	if err != nil {
		t.Fatal(err)
	}

	drawn := drawnParts(owner)
	drawn[0].Material.Texture = noise(2, 2)
	data, _ := mustReduce(t, owner, drawn, sharedLimit)

	return data
}

func TestADamagedReducedModelIsRefused(t *testing.T) {
	whole := smallReduction(t)
	plain := inflated(t, whole)
	damaged := [][]byte{nil, newPyramid().glb(t), whole[:len(whole)/2], deflated(append(slices.Clone(plain), 0))}

	for size := 0; size < len(plain); size += 7 {
		damaged = append(damaged, deflated(plain[:size]))
	}

	for index, data := range damaged {
		if _, err := model.LoadReduced(data, noPause); err == nil {
			t.Errorf("number %d was loaded", index)
		}
	}

	for size, words := range map[int]string{12 << 20: "damaged", 12<<20 + 1: "limit of 12 MiB"} {
		if _, err := model.LoadReduced(deflated(make([]byte, size)), noPause); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%d zeros: %v", size, err)
		}
	}
}

func FuzzLoadReduced(f *testing.F) {
	f.Add(inflated(f, smallReduction(f)))

	f.Fuzz(func(t *testing.T, plain []byte) {
		friend, err := model.LoadReduced(deflated(plain), noPause)
		if err != nil {
			return
		}

		if gap := widestGap(friend, friend, friend.Parts); gap > 0 {
			t.Errorf("it plays %v m from itself", gap)
		}

		render3d.NewModelWithin(model.DrawnTriangles, friend.Skeleton, friend.Parts, noPause)
	})
}

func BenchmarkReducedForm(b *testing.B) {
	file, _ := assets.Character("01")

	owner, err := model.Load(file, nil, noPause)
	if err != nil {
		b.Fatal(err)
	}

	drawn := drawnParts(owner)
	drawn[0].Material.Texture = noise(512, 512)
	data, _ := mustReduce(b, owner, drawn, sharedLimit)

	b.Run("write", func(b *testing.B) {
		for b.Loop() {
			_, _ = owner.Reduced(drawn, sharedLimit, noPause)
		}
	})

	b.Run("read", func(b *testing.B) {
		for b.Loop() {
			_, _ = model.LoadReduced(data, noPause)
		}
	})
}
