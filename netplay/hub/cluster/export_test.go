package cluster

// PretendFree makes an embedded backbone take its disk to have so many bytes left.
func (b *Backbone) PretendFree(bytes uint64) {
	b.freeBytes = func() uint64 { return bytes }
}
