package render3d

// NewDraft is [NewModel] with the full level of detail alone, for what is wanted at once and is seen close up.
func NewDraft(skeleton *Skeleton, parts []Part, pause func()) *Model {
	model := &Model{skeleton: skeleton}
	model.setBounds(len(skeleton.jointScales()), parts, pause)

	for index := range parts {
		model.addMesh(parts[index].Material, []level{newLevel(&parts[index].Geometry, pause)})
	}

	return model
}
