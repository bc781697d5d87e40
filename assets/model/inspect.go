package model

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/render3d"
)

// Moment is a time in one of a file's clips.
type Moment struct {
	Clip    int
	Seconds float32
}

// Report tells an author what the game makes of a file. docs/models.md describes its JSON.
type Report struct {
	Triangles int           `json:"triangles"`
	Clips     []ClipSummary `json:"clips"`
	Pose      Extent        `json:"pose"`
	// Actions holds, by each action's name, the clip that plays it, or nil where the game supplies the motion.
	Actions  map[string]*int `json:"actions"`
	Height   float32         `json:"height"`
	Warnings []string        `json:"warnings"`

	Character *Character `json:"-"`
}

// ClipSummary is a clip's name in its file, and the time of its last key.
type ClipSummary struct {
	Name     string  `json:"name"`
	Duration float32 `json:"duration"`
}

// Extent is where a model's surface is, in its file's units.
type Extent struct {
	Min             mgl32.Vec3 `json:"min"`
	Max             mgl32.Vec3 `json:"max"`
	SurfaceCentroid mgl32.Vec3 `json:"surfaceCentroid"`
}

// Inspect reports on the model at a path, posed at a moment, or at rest if that is nil.
func Inspect(path string, moment *Moment) (*Report, error) {
	return withFile(path, func(data []byte, neighbours fs.FS) (*Report, error) {
		source, err := newLoader(data, neighbours, func() {})
		if err != nil {
			return nil, err
		}

		character, err := source.read()
		if err != nil {
			return nil, err
		}

		report := newReport(character)

		report.Pose, err = source.extentAt(character, moment, data, neighbours)
		if err != nil {
			return nil, err
		}

		if err := character.prepare(source.pause); err != nil {
			return nil, err
		}

		report.addPlay()

		return report, nil
	})
}

// newReport notes what is in the file.
func newReport(character *Character) *Report {
	report := &Report{Clips: []ClipSummary{}, Character: character}

	for index := range character.Parts {
		report.Triangles += len(character.Parts[index].Geometry.Indices) / 3
	}

	for _, clip := range character.Clips {
		report.Clips = append(report.Clips, ClipSummary{clip.Name, clip.Duration})
	}

	return report
}

// addPlay notes what the game has made of the file.
func (r *Report) addPlay() {
	r.Height = r.Character.Height
	r.Warnings = append([]string{}, r.Character.Warnings...)
	r.Actions = map[string]*int{}

	for action := range ActionCount {
		r.Actions[action.String()] = nil

		if clip := r.Character.Actions[action]; clip != NoClip {
			r.Actions[action.String()] = &clip
		}
	}
}

// extentAt measures a character that l has read. The bones that stand in for morph targets are not exact,
// so where a clip moves those, the file is read again with that moment's weights as its defaults.
func (l *loader) extentAt(character *Character, moment *Moment, data []byte, neighbours fs.FS) (Extent, error) {
	if moment == nil {
		return character.extent(character.Skeleton.AppendRest(nil))
	}

	if count := len(character.Clips); moment.Clip < 0 || moment.Clip >= count {
		return Extent{}, fmt.Errorf("the model has no clip %d: it has %d, counted from 0", moment.Clip, count)
	}

	weights := map[int][]float64{}

	for _, track := range l.morphTracks {
		if track.clip == moment.Clip {
			weights[track.node] = track.at(moment.Seconds)
		}
	}

	if len(weights) > 0 {
		posed, err := newLoader(data, neighbours, l.pause)
		if err != nil {
			return Extent{}, err
		}

		posed.posedWeights = weights

		character, err = posed.read()
		if err != nil {
			return Extent{}, err
		}
	}

	pose := character.Skeleton.AppendRest(nil)
	character.Clips[moment.Clip].Apply(pose, moment.Seconds)

	return character.extent(pose)
}

func (c *Character) extent(pose render3d.Pose) (Extent, error) {
	var whole render3d.Geometry

	for index := range c.Parts {
		whole.Append(&c.Parts[index].Geometry)
	}

	points := c.Skeleton.Skin(&whole, pose)
	bounds := boxBelow(points, float32(math.Inf(1)))

	if size := bounds.size().Len(); size != 0 && !isUsable(size) {
		return Extent{}, errors.New("the model has no size that can be measured in that pose")
	}

	var (
		sum   mgl64.Vec3
		total float64
	)

	for triangle := range slices.Chunk(whole.Indices, 3) {
		a, b, c := widen(points[triangle[0]]), widen(points[triangle[1]]), widen(points[triangle[2]])
		area := b.Sub(a).Cross(c.Sub(a)).Len()

		sum = sum.Add(a.Add(b).Add(c).Mul(area / 3))
		total += area
	}

	extent := Extent{Min: bounds.min, Max: bounds.max, SurfaceCentroid: bounds.min.Add(bounds.size().Mul(0.5))}

	if total > 0 {
		centroid := sum.Mul(1 / total)
		narrow(extent.SurfaceCentroid[:], centroid[:])
	}

	return extent, nil
}

func widen(point mgl32.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{float64(point[0]), float64(point[1]), float64(point[2])}
}

// Source says in a few words what plays an action.
func (r *Report) Source(action Action) string {
	clip := r.Actions[action.String()]
	if clip == nil {
		return "the game's own motion"
	}

	return fmt.Sprintf("clip %d %q", *clip, r.Clips[*clip].Name)
}

// String returns the report for people. Names from the file are quoted, so that they stay text in a terminal.
func (r *Report) String() string {
	var text strings.Builder

	fmt.Fprintf(&text, "%d triangles, %.2f m tall in the game\n", r.Triangles, r.Height)
	fmt.Fprintf(&text, "Pose, in the file's units: from %.4g to %.4g, centred on %.4g\n", r.Pose.Min, r.Pose.Max, r.Pose.SurfaceCentroid)
	fmt.Fprintf(&text, "\nClips: %d\n", len(r.Clips))

	for index, clip := range r.Clips {
		fmt.Fprintf(&text, "  %3d %6.2f s  %q\n", index, clip.Duration, clip.Name)
	}

	text.WriteString("\nActions:")

	for action := range ActionCount {
		fmt.Fprintf(&text, "\n  %-12s %s", action, r.Source(action))
	}

	if len(r.Warnings) > 0 {
		text.WriteString("\n\nWarnings:\n  " + strings.Join(r.Warnings, "\n  "))
	}

	return text.String()
}
