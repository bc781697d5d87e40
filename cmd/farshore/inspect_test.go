package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// outsideSet is a folder beside the repository: public models, with the values that Three.js computes for them.
	outsideSet = "../../../shared/glb"
	explorer   = "../../assets/characters/01.glb"
)

type clipSummary struct {
	Name     string
	Duration float32
}

// measuredPose has a clip and a time only in the outside set's own values.
type measuredPose struct {
	Clip                      int
	Time                      json.Number
	Min, Max, SurfaceCentroid mgl32.Vec3
}

type inspection struct {
	Triangles int
	Clips     []clipSummary
	Pose      measuredPose
	Actions   map[string]*int
	Height    float32
	Warnings  []string
}

func inspected(t *testing.T, arguments ...string) (report inspection) {
	t.Helper()

	var output, complaints bytes.Buffer

	if status := run(append([]string{"inspect", "--json"}, arguments...), &output, &complaints); status != succeeded {
		t.Fatalf("%q exits %d and complains %q", arguments, status, &complaints)
	}

	if err := json.Unmarshal(output.Bytes(), &report); err != nil {
		t.Fatalf("%q prints %q: %v", arguments, &output, err)
	}

	return report
}

func TestInspectSaysWhichClipPlaysEachAction(t *testing.T) {
	report := inspected(t, explorer)

	for action := range strings.FieldsSeq("idle walk run jump fall swim wave death") {
		clip, listed := report.Actions[action]
		if !listed || clip != nil && !strings.EqualFold(report.Clips[*clip].Name, action) {
			t.Errorf("%s is listed: %t, and wrongly, among %v", action, listed, report.Clips)
		}
	}

	if report.Actions["walk"] == nil || mgl32.Abs(report.Height-1.8) > 1e-3 || report.Warnings == nil || len(report.Warnings) > 0 {
		t.Errorf("the explorer is %+v", report)
	}
}

func TestInspectPrintsForPeopleWithoutADisplay(t *testing.T) {
	p := newProgram(t, ".", "inspect", explorer)

	if status := p.withoutDisplay(); status != succeeded || !strings.Contains(p.output.String(), "1.80 m tall") {
		t.Errorf("it exits %d, prints %q and complains %q", status, &p.output, &p.complaints)
	}
}

func TestInspectMeasuresTheOutsideSetAsThreeJSDoes(t *testing.T) {
	text, err := os.ReadFile(filepath.Join(outsideSet, "expected.json"))
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("the outside set of models is absent from %s; only generated files were tested", outsideSet)
	}

	var expected struct {
		Files map[string]expectedFile
	}

	if err := errors.Join(err, json.Unmarshal(text, &expected)); err != nil {
		t.Fatal(err)
	}

	for name, file := range expected.Files {
		t.Run(name, func(t *testing.T) { file.check(t, filepath.Join(outsideSet, name)) })
	}
}

type expectedFile struct {
	ExtensionsRequired []string
	Triangles          int
	Clips              []clipSummary
	Rest               measuredPose
	Poses              []measuredPose
}

func (want *expectedFile) check(t *testing.T, path string) {
	if slices.Contains(want.ExtensionsRequired, "KHR_draco_mesh_compression") {
		p := newProgram(t, ".", "inspect", path, "--json")
		p.withoutDisplay()
		failure{path, failed, "Draco"}.check(t, p)

		return
	}

	got := inspected(t, path)
	isSameClip := func(a, b clipSummary) bool { return a.Name == b.Name && mgl32.Abs(a.Duration-b.Duration) < 1e-4 }

	if got.Triangles != want.Triangles || !slices.EqualFunc(got.Clips, want.Clips, isSameClip) {
		t.Errorf("%d triangles and the clips %v, want %d and %v", got.Triangles, got.Clips, want.Triangles, want.Clips)
	}

	want.checkPose(t, got.Pose, want.Rest)

	for _, pose := range want.Poses {
		want.checkPose(t, inspected(t, path, "--clip", strconv.Itoa(pose.Clip), "--time", pose.Time.String()).Pose, pose)
	}
}

func (want *expectedFile) checkPose(t *testing.T, got, pose measuredPose) {
	t.Helper()

	tolerance := 0.0005 * want.Rest.Max.Sub(want.Rest.Min).Len()

	if max(got.Min.Sub(pose.Min).Len(), got.Max.Sub(pose.Max).Len(), got.SurfaceCentroid.Sub(pose.SurfaceCentroid).Len()) > tolerance {
		t.Errorf("got %+v, want %+v", got, pose)
	}
}
