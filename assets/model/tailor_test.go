package model_test

import (
	"math"
	"testing"

	"farshore/assets/avatar"
	"farshore/assets/model"
	"farshore/render3d"
)

func newTailor(t testing.TB) *model.Tailor {
	t.Helper()

	tailor, err := model.NewTailor(func() {})
	if err != nil {
		t.Fatal(err)
	}

	return tailor
}

func TestLooksShareTheirScaleAndHaveTheGamesOwnClips(t *testing.T) {
	tailor := newTailor(t)
	bare := tailor.Dress(avatar.Look{Hair: avatar.Bald}, func() {})
	hatted := tailor.Dress(avatar.Look{Hat: avatar.BrimmedHat}, func() {})

	if math.Abs(float64(hatted.Height)-model.StandardHeight) > 0.01 || bare.Height >= hatted.Height || bare.Fit != hatted.Fit {
		t.Errorf("a figure is %g m tall bald and %g m in a hat, with fits %v and %v", bare.Height, hatted.Height, bare.Fit, hatted.Fit)
	}

	for action, clip := range bare.Actions {
		if clip == model.NoClip {
			t.Errorf("action %v has no clip", model.Action(action))
		}
	}
}

func TestALookMovesEveryBoneAsTheBuilderDoes(t *testing.T) {
	character := newTailor(t).Dress(avatar.Look{}, func() {})

	for index, baked := range avatar.Clips() {
		got, want := character.Skeleton.AppendRest(nil), character.Skeleton.AppendRest(nil)
		character.Clips[index].Apply(got, baked.Duration*0.4)
		baked.Apply(want, baked.Duration*0.4)

		for bone := range want {
			turn := math.Abs(float64(got[bone].Rotation.Dot(want[bone].Rotation)))
			if turn < 0.9999 || got[bone].Translation.Sub(want[bone].Translation).Len() > 0.005 {
				t.Errorf("in %s, %s is at %v, want %v", baked.Name, character.Skeleton.Bones[bone].Name, got[bone], want[bone])
			}
		}
	}
}

func BenchmarkNewTailor(b *testing.B) {
	for b.Loop() {
		newTailor(b)
	}
}

func BenchmarkPreview(b *testing.B) {
	tailor := newTailor(b)

	for seed := uint64(0); b.Loop(); seed++ {
		character := tailor.Dress(avatar.Seeded(seed), func() {})
		render3d.NewDraft(character.Skeleton, character.Parts, func() {})
	}
}
