package buildings

import (
	"farshore/game/jobs"
	"farshore/game/view/scenery/shape"
	"farshore/game/world"
	"farshore/render3d"
)

// workshop makes the models. Drafting them all in full detail is quick, and is all that the first
// picture waits for. Their levels of detail follow one job at a time, so as to hold up nothing else.
type workshop struct {
	scheduler *jobs.Scheduler
	// models is nil until they are drafted.
	models *[world.BuiltKinds]model
	// drafts are the meshes that wait for their levels of detail.
	drafts []*mesh
}

// model is a design that has been made.
type model struct {
	trimmings

	// moving is empty unless the design has such a part.
	body, moving mesh
	// radius holds all of it, from its foot.
	radius float32
}

type mesh struct {
	*render3d.Model

	// draft is kept until it has been reduced.
	draft *render3d.Geometry
}

func newWorkshop(scheduler *jobs.Scheduler, plain, mossy *render3d.Material) *workshop {
	w := &workshop{scheduler: scheduler}
	models := new([world.BuiltKinds]model)

	var drafts []*mesh

	scheduler.Start(func(pause func()) {
		for kind := range designs {
			material := plain
			if designs[kind].mossy {
				material = mossy
			}

			models[kind] = designs[kind].draft(material)
			drafts = append(drafts, &models[kind].body)

			if designs[kind].moving != nil {
				drafts = append(drafts, &models[kind].moving)
			}

			pause()
		}
	}, func() {
		w.models, w.drafts = models, drafts
	})

	return w
}

// refine starts on the levels of detail, if it has not yet. Call it once there is land to see them on.
func (w *workshop) refine() {
	w.reduce(w.drafts)
	w.drafts = nil
}

// reduce gives meshes their levels of detail, one after another.
func (w *workshop) reduce(drafts []*mesh) {
	if len(drafts) == 0 {
		return
	}

	parts, material := []render3d.Part{{Geometry: *drafts[0].draft}}, drafts[0].Materials()[0]

	var reduced *render3d.Model

	w.scheduler.Start(func(pause func()) {
		reduced = render3d.NewSparseModel(nil, parts, pause).In(material)
	}, func() {
		*drafts[0] = mesh{Model: reduced}
		w.reduce(drafts[1:])
	})
}

func (d *design) draft(material *render3d.Material) model {
	body := newKit()
	d.build(body)

	made := model{trimmings: body.trimmings, body: body.mesh(material), radius: body.reachFrom(vec{})}

	if d.moving != nil {
		part := newKit()
		part.at(d.moving.pivot, 0, func() { d.moving.build(part) })

		made.moving = part.mesh(material)
		made.radius = max(made.radius, d.moving.pivot.Len()+part.reachFrom(d.moving.pivot))
	}

	return made
}

func (k *kit) mesh(material *render3d.Material) mesh {
	return mesh{Model: shape.New(material, &k.geometry), draft: &k.geometry}
}

// reachFrom returns the distance from a point to the furthest corner.
func (k *kit) reachFrom(point vec) (furthest float32) {
	for _, position := range k.geometry.Positions {
		furthest = max(furthest, position.Sub(point).Len())
	}

	return furthest
}
