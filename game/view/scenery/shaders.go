package scenery

import (
	_ "embed" // for go:embed
	"fmt"
)

var (
	//go:embed kage/noise.kage
	noiseFunctions string
	//go:embed kage/air.kage
	airFunctions string

	//go:embed kage/sky.kage
	skySource string
	//go:embed kage/cloud.kage
	cloudSource string
	//go:embed kage/sea.kage
	seaSource string
	//go:embed kage/ground.kage
	groundSource string
	//go:embed kage/paving.kage
	pavingSource string
	//go:embed kage/grass.kage
	grassShader string
	//go:embed kage/cloth.kage
	clothShader string
)

// The shaders that share functions.
var (
	skyShader    = airFunctions + skySource
	cloudShader  = airFunctions + cloudSource
	seaShader    = airFunctions + noiseFunctions + seaSource
	pavingShader = noiseFunctions + pavingSource

	nearGroundShader = fmt.Sprintf("const nearReach = %d\n", nearGround) + noiseFunctions + groundSource
	farGroundShader  = "const nearReach = 0\n" + noiseFunctions + groundSource
)
