package model_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"

	"farshore/assets/model"
)

// newBeast is no humanoid, since it has no left arm.
func newBeast() biped {
	file := newBiped(noNames, 80)
	file.Nodes[chestPart].Children = []int{headPart, upperArmPart + toTheRight}

	return file
}

// addHipsClip adds a clip that takes the hips from standing through some heights.
func (b biped) addHipsClip(name string, heights ...float32) {
	places := [][3]float32{{0, 1, 0}}
	for _, height := range heights {
		places = append(places, [3]float32{0, height, 0})
	}

	b.Animations = append(b.Animations, &gltf.Animation{Name: name})
	b.addTrack(hipsPart, 1, places)
}

func TestClipsWithoutTellingNamesAreKnownByHowTheyMove(t *testing.T) {
	for _, name := range []string{"", "Action.001", "Armature|Action.002", "BeastAction", "liike"} {
		for kind, file := range map[string]biped{"beast": newBeast(), "humanoid": newBiped(mixamoNames, 80)} {
			file.addHipsClip(name, 0.6, 0.2)
			file.addMarch(name, 0.9, 0, 1)
			file.addHipsClip(name, 1.6, 1)
			file.addHipsClip(name, 1.01, 1)
			file.addMarch(name, 0.4, 0, 1)

			if got := mustLoad(t, file.glb(t)).Actions; !slices.Equal(got[:model.Fall], []int{3, 4, 1, 2}) {
				t.Errorf("a %s whose clips are called %q idles, walks, runs and jumps with %v", kind, name, got[:model.Fall])
			}
		}
	}
}

func TestClipsMayBeNamedInOtherLanguages(t *testing.T) {
	for _, names := range []string{
		"待機モーション 歩く 走る ジャンプ", "待机 走路 奔跑 跳跃", "Reposo Caminar Correr Saltar",
		"Repos Marche Course Saut", "Stehen Gehen Rennen Springen", "Покой Ходьба Бег Прыжок",
	} {
		file := newPyramid()

		for name := range strings.FieldsSeq("跳舞 " + names) {
			file.addClip(name, 0, 1)
		}

		if got := mustLoad(t, file.glb(t)).Actions; !slices.Equal(got[:model.Fall], []int{1, 2, 3, 4}) {
			t.Errorf("%s play as %v", names, got[:model.Fall])
		}
	}
}

func TestWhatPlainlyLiesDownIsStoodUp(t *testing.T) {
	walker := func(name string) biped {
		file := newBeast()
		file.addMarch(name, 0.7, 0, 1)

		return file
	}

	for _, degrees := range []float32{0, 90, -90} {
		statue := newBeast()
		statue.addBone("", shinPart, mgl32.Vec3{0, -0.2, 0})
		statue.addBone("", shinPart+toTheRight, mgl32.Vec3{0, -0.2, 0})

		for kind, file := range map[string]biped{
			"walker": walker("Walk"), "nameless walker": walker(""), "nameless humanoid": newBiped(noNames, 0), "statue": statue,
		} {
			file.turn(degrees, mgl32.Vec3{1, 0, 0})

			character := mustLoad(t, file.glb(t))
			animator := model.NewAnimator(character)

			if stood := measure(character, animator.Pose(), animator.Root()); stood.max.Y() < 1.7 || stood.max.Z()-stood.min.Z() > 0.9 {
				t.Errorf("a %s that was tipped by %v reaches from %v to %v", kind, degrees, stood.min, stood.max)
			}
		}
	}
}

// lyingPyramid has its foot on the origin and its point toward +z, as a rocket might.
func lyingPyramid() pyramid {
	file := newPyramid()
	file.Nodes[1].Translation, file.Nodes[1].Scale = [3]float64{}, [3]float64{0.5, 1, 0.5}
	file.Nodes[1].Rotation = [4]float64{math.Sqrt2 / 2, 0, 0, math.Sqrt2 / 2}

	return file
}

func TestWhatMayBeMeantToLieIsLeftForThePlayerToTip(t *testing.T) {
	lying := mustLoad(t, lyingPyramid().glb(t))
	if sideways, anyWay := lying.Reach(); lying.Height > 0.6 || sideways > 0.3 || anyWay < 1.3 {
		t.Fatalf("it is %v m tall, and reaches %v m", lying.Height, anyWay)
	}

	for tip := range model.TipCount {
		for turn := range uint8(model.TurnCount) {
			turned := lying.Turned(model.Bearing{Tip: tip, Turn: turn})
			animator := model.NewAnimator(turned)
			got := measure(turned, animator.Pose(), animator.Root())
			stands := tip == model.TipForward || tip == model.TipBack

			if mgl32.Abs(got.min.Y()) > 0.01 || mgl32.Abs(got.max.Y()-turned.Height) > 0.01 || (turned.Height > 1.79) != stands ||
				(got.center.Y() < 0.7) != (tip != model.TipForward) || !stands && (got.max.X()-got.min.X() > 1) != (turn%2 == 1) {
				t.Errorf("with tip %d and turn %d it is %v m tall, at %+v", tip, turn, turned.Height, got)
			}
		}
	}
}

func TestOnlyASheetIsShownFromBehind(t *testing.T) {
	sheet := newPyramid()
	sheet.Accessors[*sheet.primitive.Indices].Count = 3

	if !mustLoad(t, sheet.glb(t)).Parts[0].Material.DoubleSided || mustLoad(t, newPyramid().glb(t)).Parts[0].Material.DoubleSided {
		t.Error("a lone triangle must have two sides, and a closed pyramid one")
	}
}
