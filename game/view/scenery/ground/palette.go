package ground

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/world"
	"farshore/render3d"
)

// passageRow is the row of the ground's Values whose last number is the sun's passage.
const passageRow = 7

// palette is the colours of a biome's ground, as 0xRRGGBB.
type palette struct {
	sand uint32
	// Grass goes from dry to lush, and is darker under woods, but for a volcano's.
	dry, lush, woods uint32
	// Rock is pale and dark: in blotches if strata is 0, and in level bands if it is 1.
	pale, dark uint32
	strata     float32
	snow, path uint32
}

var palettes = [world.Biomes]palette{
	world.Home: {
		sand: 0xf7dcb0, dry: 0xa2c74c, lush: 0x55ab54, woods: 0x2f8756,
		pale: 0xaaa8b0, dark: 0x8088a0, snow: 0xeceef2, path: 0xebcb98,
	},
	world.Atoll: {
		sand: 0xfdeed6, dry: 0xc4dc6c, lush: 0x84cc62, woods: 0x6cbc62,
		pale: 0xd8c9b4, dark: 0xb9ab9e, snow: 0xeceef2, path: 0xebcb98,
	},
	world.Forest: {
		sand: 0xdcc69c, dry: 0x86b446, lush: 0x3f9450, woods: 0x226b4c,
		pale: 0x8f9c94, dark: 0x6c7f84, snow: 0xeceef2, path: 0xebcb98,
	},
	world.Mesa: {
		sand: 0xf6c384, dry: 0xe39c5e, lush: 0xcfa35a, woods: 0xc39a55,
		pale: 0xe8955e, dark: 0xbd5c43, strata: 1, snow: 0xeceef2, path: 0xebcb98,
	},
	world.Volcano: {
		sand: 0x827890, dry: 0x7d9644, lush: 0x2c7450,
		pale: 0x857080, dark: 0x574c6c, snow: 0xeceef2, path: 0xff5a14,
	},
	world.Ice: {
		sand: 0xa4dcf8, dry: 0xa9d3e4, lush: 0xa9d3e4, woods: 0xa9d3e4,
		pale: 0x7fd0f0, dark: 0x3f8fe0, snow: 0xe9f0f8, path: 0xebcb98,
	},
}

// values lays the palette and a biome's climate out as ground.kage reads them.
func (p *palette) values(biome world.Biome) render3d.Values {
	climate := biome.Climate()

	var molten float32
	if biome == world.Volcano {
		molten = 1
	}

	return render3d.Values{
		render3d.Hex(p.sand).Vec4(float32(climate.GrassLine)),
		render3d.Hex(p.dry).Vec4(float32(climate.RockStart)),
		render3d.Hex(p.lush).Vec4(float32(climate.RockLine)),
		render3d.Hex(p.woods).Vec4(float32(climate.SnowLine)),
		render3d.Hex(p.pale).Vec4(p.strata),
		render3d.Hex(p.dark).Vec4(float32(climate.Footing)),
		render3d.Hex(p.snow).Vec4(molten),
		passageRow: render3d.Hex(p.path).Vec4(0),
	}
}

// Color returns the colour of a cover in a biome, as 0xRRGGBB, for maps.
func Color(biome world.Biome, cover world.Cover) uint32 {
	p := &palettes[biome]

	return [world.Covers]uint32{
		world.Sand: p.sand, world.Grass: p.lush, world.Stone: p.dark, world.Snow: p.snow,
		world.Trail: p.path, world.Paving: p.sand, world.Lava: p.path,
	}[cover]
}

// GrassColor returns the linear colour that ground.kage gives level grass close up, for the blades that stand in it.
func GrassColor(biome world.Biome, soil world.Soil) mgl32.Vec3 {
	p := &palettes[biome]
	open := render3d.Mix(render3d.Hex(p.dry), render3d.Hex(p.lush), float32(ease.Ramp(0.1, 0.9, soil.Lushness)))

	if biome == world.Volcano {
		return open
	}

	return render3d.Mix(open, render3d.Hex(p.woods), float32(soil.Woods)/2)
}
