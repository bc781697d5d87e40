package sound

const (
	// hallSeconds is how long an echo takes to fall by more than 70 dB.
	hallSeconds = 4
	hallLength  = 4096 // samples: a power of two, and longer than any delay
)

// A hall is reverberation: four delays of prime lengths that feed each other, duller at each pass.
type hall struct {
	lines [hallLength][4]float32
	dull  [4]float32
	at    uint
}

// add adds a bus to another, with its echoes.
func (h *hall) add(out, in *bus) {
	const (
		feedback   = 0.85 / 2 // the mixing below doubles the level
		brightness = 0.4
		wet        = 0.3
	)

	a, b, c, d := h.dull[0], h.dull[1], h.dull[2], h.dull[3]

	for index := range blockFrames {
		at := h.at + uint(index)
		left, right := in.left[index], in.right[index]

		a += (h.lines[(at-1831)%hallLength][0] - a) * brightness
		b += (h.lines[(at-2459)%hallLength][1] - b) * brightness
		c += (h.lines[(at-3119)%hallLength][2] - c) * brightness
		d += (h.lines[(at-3907)%hallLength][3] - d) * brightness

		h.lines[at%hallLength] = [4]float32{
			(a+b+c+d)*feedback + left + trace,
			(a-b+c-d)*feedback + right,
			(a+b-c-d)*feedback - right,
			(a-b-c+d)*feedback + left,
		}

		out.left[index] += left + (a+d)*wet
		out.right[index] += right + (b+c)*wet
	}

	h.dull = [4]float32{a, b, c, d}
	h.at += blockFrames
}
