package ui

import "farshore/game/sim/widget"

// Icons has a picture for each name. An icon's origin is its middle, and it spans about 22 units.
type Icons map[widget.Icon]*Shape

const iconHeart widget.Icon = "heart"

func builtInIcons() Icons {
	const line = 3

	return Icons{
		widget.IconMenu: {Paths: []Path{
			From(-8, -6.5, line).To(8, -6.5), From(-8, 0, line).To(8, 0), From(-8, 6.5, line).To(8, 6.5),
		}},
		widget.IconPrevious: {Paths: []Path{From(2.5, -7, 3.6).To(-4.5, 0).To(2.5, 7)}},
		widget.IconNext:     {Paths: []Path{From(-2.5, -7, 3.6).To(4.5, 0).To(-2.5, 7)}},
		widget.IconSmile: {Paths: []Path{
			Arc(0, 0, 10, 0, 1, 2.4), Dot(-3.6, -2.6, 3.2), Dot(3.6, -2.6, 3.2),
			From(-4.6, 2.6, 2.2).Curve(-2.4, 6.2, 2.4, 6.2, 4.6, 2.6),
		}},
		widget.IconWing: {Paths: []Path{
			From(-9.5, 8.5, 2.3).Curve(-10, -2, -3, -7, 10.5, -9).Curve(10, -5, 7.5, -2.5, 4, -1.5).To(7, -1).
				Curve(6, 2, 3.5, 3.5, 0.5, 3.8).To(2.5, 4.8).Curve(0, 8, -4, 7.5, -9.5, 8.5),
			From(-9.5, 8.5, 2).Curve(-7, 3.5, -4.5, 0.5, -0.5, -2),
		}},
		widget.IconCamera: {Paths: []Path{
			From(-10, -5, 2.3).To(-5.5, -5).To(-3.5, -8.5).To(3.5, -8.5).To(5.5, -5).To(10, -5).To(10, 8).To(-10, 8).To(-10, -5),
			Arc(0, 1, 3.6, 0, 1, 2.3),
		}},
		widget.IconDice: {Paths: []Path{
			From(-5, -9.5, 2.4).To(5, -9.5).Curve(8, -9.5, 9.5, -8, 9.5, -5).To(9.5, 5).Curve(9.5, 8, 8, 9.5, 5, 9.5).
				To(-5, 9.5).Curve(-8, 9.5, -9.5, 8, -9.5, 5).To(-9.5, -5).Curve(-9.5, -8, -8, -9.5, -5, -9.5),
			Dot(-4.2, 4.2, 3.8), Dot(0, 0, 3.8), Dot(4.2, -4.2, 3.8),
		}},
		iconHeart: {Paths: []Path{
			From(0, 8.5, 3).Curve(-5, 5, -10, 1, -10, -3.5).Curve(-10, -9.5, -2.5, -10, 0, -4).
				Curve(2.5, -10, 10, -9.5, 10, -3.5).Curve(10, 1, 5, 5, 0, 8.5).Filled(),
		}},
	}
}
