package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// mostLoosePieces is how many mesh nodes may each keep a bone, which costs time in every frame.
// In a model with more, a piece that never moves is joined to the nearest node above it that may.
const mostLoosePieces = 256

// anchoring is the node whose bone carries another node's rigid mesh, and the way into its space.
type anchoring struct {
	node      int
	transform mgl32.Mat4
}

// findAnchors fills anchors, if the model has too many pieces.
func (r *rig) findAnchors() {
	pieces := 0

	for _, node := range r.file.Nodes {
		if node.Mesh != nil {
			pieces++
		}
	}

	if pieces <= mostLoosePieces {
		return
	}

	moves := r.movingNodes()
	r.anchors = map[int]anchoring{}

	for _, node := range r.order {
		parent := r.parents[node]
		if parent == none || moves[node] {
			continue
		}

		above, found := r.anchors[parent]
		if !found {
			above = anchoring{parent, mgl32.Ident4()}
		}

		rest := &r.rests[node]
		local := render3d.Translate(rest.Translation).Mul4(rest.Rotation.Mat4()).Mul4(mgl32.Scale3D(rest.Scale.Elem()))
		r.anchors[node] = anchoring{above.node, above.transform.Mul4(local)}
	}
}

// movingNodes returns the nodes that a clip or a skin names, and those that have a skin.
func (r *rig) movingNodes() map[int]bool {
	moves := map[int]bool{}

	for index, node := range r.file.Nodes {
		moves[index] = node.Skin != nil
	}

	for _, skin := range r.file.Skins {
		for _, node := range skin.Joints {
			moves[node] = true
		}
	}

	for _, animation := range r.file.Animations {
		for _, channel := range animation.Channels {
			moves[valueOr(channel.Target.Node, none)] = true
		}
	}

	return moves
}

// anchor returns the node whose bone carries a node's rigid mesh.
func (r *rig) anchor(node int) int {
	if above, found := r.anchors[node]; found {
		return above.node
	}

	return node
}

// bake moves a node's geometry into its anchor's space, and reports whether that mirrors it.
func (l *loader) bake(geometry *render3d.Geometry, node int) bool {
	above, found := l.rig.anchors[node]
	if !found {
		return false
	}

	// These are the columns of the inverse's transpose, but for their length, and need no division.
	x, y, z := above.transform.Mat3().Cols()
	mirrors := x.Cross(y).Dot(z) < 0
	turn := mgl32.Mat3FromCols(y.Cross(z), z.Cross(x), x.Cross(y))

	if mirrors {
		turn = turn.Mul(-1)
	}

	for vertex, position := range geometry.Positions {
		geometry.Positions[vertex] = above.transform.Mul4x1(position.Vec4(1)).Vec3()
		geometry.Normals[vertex], _ = unit(turn.Mul3x1(geometry.Normals[vertex]))

		l.step()
	}

	return mirrors
}
