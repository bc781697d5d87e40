package main

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets"
	"farshore/assets/avatar"
	"farshore/assets/model"
	"farshore/assets/roster"
	"farshore/render3d"
)

// slack allows for the file's rounding, which may fall the other way on a processor that fuses multiply-adds.
const slack = 0.003

func TestCommittedCharactersAreTheGenerators(t *testing.T) {
	var ids []string

	clips := avatar.Clips()

	for _, member := range roster.Members() {
		ids = append(ids, member.ID)
		committed, _ := assets.Character(member.ID)

		if _, err := member.Look.MarshalBinary(); err != nil {
			t.Errorf("encoding the look of %s gives %v", member.Name, err)
		}

		fresh, err := encode(member.Name, avatar.Skeleton(), avatar.Build(member.Look), clips)
		if err != nil {
			t.Fatal(err)
		}

		if !slices.EqualFunc(numbersOf(t, committed), numbersOf(t, fresh), func(a, b float32) bool { return mgl32.Abs(a-b) <= slack }) {
			t.Errorf("character %s is not what its generator writes; run make generate", member.ID)
		}
	}

	if got := assets.CharacterIDs(); !slices.Equal(got, ids) {
		t.Errorf("the game has the characters %v, and the generator %v", got, ids)
	}
}

func TestFileShowsWhatWasBuilt(t *testing.T) {
	skeleton, clips := avatar.Skeleton(), avatar.Clips()
	built := avatar.Build(roster.Members()[0].Look)

	data, err := encode("", skeleton, built, clips)
	if err != nil {
		t.Fatal(err)
	}

	loaded := load(t, data)
	part := &loaded.Parts[0].Geometry

	for index, clip := range clips {
		want, got := skinHalfWay(skeleton, &built, clip), skinHalfWay(loaded.Skeleton, part, loaded.Clips[index])

		for corner, vertex := range built.Indices {
			same := part.Indices[corner]

			if got[same].Sub(want[vertex]).Len() > 0.01 || part.Colors[same].Sub(built.Colors[vertex]).Len() > slack {
				t.Fatalf("in %s, vertex %d is at %v, want %v, or has changed colour", clip.Name, vertex, got[same], want[vertex])
			}
		}
	}
}

func skinHalfWay(skeleton *render3d.Skeleton, geometry *render3d.Geometry, clip *render3d.Clip) []mgl32.Vec3 {
	pose := skeleton.AppendRest(nil)
	clip.Apply(pose, clip.Duration/2)

	return skeleton.Skin(geometry, pose)
}

func load(t *testing.T, data []byte) *model.Character {
	t.Helper()

	character, err := model.Load(data, nil, func() {})
	if err != nil {
		t.Fatal(err)
	}

	return character
}

// numbersOf lists a file's vertices, bones and keys.
func numbersOf(t *testing.T, data []byte) (numbers []float32) {
	t.Helper()

	character := load(t, data)
	geometry := &character.Parts[0].Geometry

	for _, vertex := range geometry.Indices {
		numbers = append(numbers, geometry.Positions[vertex][:]...)
		numbers = append(numbers, geometry.Normals[vertex][:]...)
		numbers = append(numbers, geometry.Colors[vertex][:]...)
		numbers = append(numbers, float32(geometry.Influences[vertex].Joints[0]))
	}

	for _, bone := range character.Skeleton.Bones {
		numbers = append(numbers, bone.Rest.Translation[:]...)
	}

	for _, clip := range character.Clips {
		for _, track := range clip.Tracks {
			numbers = append(numbers, track.Times...)

			for _, value := range track.Values {
				numbers = append(numbers, value[:]...)
			}
		}
	}

	return numbers
}

func BenchmarkLoad(b *testing.B) {
	data, _ := assets.Character(assets.DefaultCharacter)

	for b.Loop() {
		if _, err := model.Load(data, nil, func() {}); err != nil {
			b.Fatal(err)
		}
	}
}
