package gltfile

import (
	"encoding/binary"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
)

const (
	sparseEntrySize = 32      // bytes that one replaced element takes in memory
	sparsePerPause  = 1 << 14 // elements
)

// Accessor reads the elements of a glTF accessor where they lie in the file.
// Every element below Count is known to be in bounds.
type Accessor struct {
	Count int

	component     gltf.ComponentType
	componentSize int // bytes
	components    int
	normalized    bool
	data          []byte // nil where every element is zero
	stride        int    // bytes
	replaced      map[int]int
	replacements  *Accessor
}

// Accessor opens an accessor whose elements have at least the given number of components.
func (f *File) Accessor(index, components int) (*Accessor, error) {
	accessor, known := f.accessors[index]

	if !known {
		source, err := Entry(f.Accessors, index, "accessor")
		if err != nil {
			return nil, err
		}

		accessor, err = f.openAccessor(index, source)
		if err != nil {
			return nil, err
		}

		f.accessors[index] = accessor
	}

	if accessor.components < components {
		return nil, Damaged(fmt.Sprintf("accessor %d holds the wrong kind of values", index))
	}

	return accessor, nil
}

func (f *File) openAccessor(index int, source *gltf.Accessor) (*Accessor, error) {
	accessor := newAccessor(source.Count, source.ComponentType, source.Type.Components(), source.Normalized)

	if source.BufferView != nil {
		if err := f.attach(accessor, index, *source.BufferView, source.ByteOffset); err != nil {
			return nil, err
		}
	}

	// An accessor of zeros has no bytes to bound it, but it accompanies one that has.
	if accessor.Count < 0 || accessor.Count > f.size+f.unpacked {
		return nil, Damaged(fmt.Sprintf("accessor %d claims more values than the file holds", index))
	}

	if source.Sparse != nil {
		if err := f.attachSparse(accessor, index, source.Sparse); err != nil {
			return nil, err
		}
	}

	return accessor, nil
}

func newAccessor(count int, component gltf.ComponentType, components int, normalized bool) *Accessor {
	return &Accessor{
		Count:         count,
		component:     component,
		componentSize: component.ByteSize(),
		components:    components,
		normalized:    normalized,
	}
}

// attach points an accessor at its bytes. index names it in the error.
func (f *File) attach(accessor *Accessor, index, view, offset int) error {
	data, stride, err := f.view(view)
	if err != nil {
		return err
	}

	size := accessor.componentSize * accessor.components
	if stride == 0 {
		stride = size
	}

	if offset < 0 || offset > len(data) || stride < size || !fits(accessor.Count, size, stride, len(data)-offset) {
		return Damaged(fmt.Sprintf("accessor %d reaches past the end of its data", index))
	}

	accessor.data = data[offset:]
	accessor.stride = stride

	return nil
}

// fits reports whether count elements fit in length bytes. It cannot overflow.
func fits(count, size, stride, length int) bool {
	return count == 0 || count > 0 && size <= length && count-1 <= (length-size)/stride
}

func (f *File) attachSparse(accessor *Accessor, index int, sparse *gltf.Sparse) error {
	places := newAccessor(sparse.Count, sparse.Indices.ComponentType, 1, false)
	if err := f.attach(places, index, sparse.Indices.BufferView, sparse.Indices.ByteOffset); err != nil {
		return err
	}

	values := newAccessor(sparse.Count, accessor.component, accessor.components, accessor.normalized)
	if err := f.attach(values, index, sparse.Values.BufferView, sparse.Values.ByteOffset); err != nil {
		return err
	}

	if err := f.Reserve(sparse.Count, sparseEntrySize); err != nil {
		return err
	}

	accessor.replacements = values
	accessor.replaced = map[int]int{}

	for entry := range sparse.Count {
		accessor.replaced[int(places.Index(entry))] = entry

		if entry%sparsePerPause == 0 {
			f.pause()
		}
	}

	return nil
}

// Index returns the first component of an element, exactly.
func (a *Accessor) Index(element int) uint32 {
	return uint32(min(max(a.number(a.locate(element), 0), 0), math.MaxUint32))
}

// Vector returns up to four components of an element. Those that the accessor lacks are 1.
func (a *Accessor) Vector(element int) mgl32.Vec4 {
	vector := mgl32.Vec4{1, 1, 1, 1}
	a.read(element, vector[:min(a.components, len(vector))])

	return vector
}

// Matrix returns an element of an accessor that was opened with 16 components.
func (a *Accessor) Matrix(element int) mgl32.Mat4 {
	var matrix mgl32.Mat4

	a.read(element, matrix[:])

	return matrix
}

func (a *Accessor) read(element int, values []float32) {
	data := a.locate(element)

	for component := range values {
		value := a.number(data, component)
		if a.normalized && a.component != gltf.ComponentFloat {
			value = max(value/a.largest(), -1)
		}

		values[component] = float32(value)
	}
}

func (a *Accessor) locate(element int) []byte {
	if entry, found := a.replaced[element]; found {
		return a.replacements.locate(entry)
	}

	if a.data == nil {
		return nil
	}

	return a.data[element*a.stride:]
}

// number decodes one component. What is not a finite number reads as zero.
func (a *Accessor) number(element []byte, component int) float64 {
	if element == nil {
		return 0
	}

	data := element[component*a.componentSize:]

	switch a.component {
	case gltf.ComponentByte:
		return float64(int8(data[0]))
	case gltf.ComponentUbyte:
		return float64(data[0])
	case gltf.ComponentShort:
		return float64(int16(binary.LittleEndian.Uint16(data)))
	case gltf.ComponentUshort:
		return float64(binary.LittleEndian.Uint16(data))
	case gltf.ComponentUint:
		return float64(binary.LittleEndian.Uint32(data))
	case gltf.ComponentFloat:
		if value := float64(math.Float32frombits(binary.LittleEndian.Uint32(data))); math.Abs(value) <= math.MaxFloat32 {
			return value
		}
	}

	return 0
}

// largest returns the integer that stands for 1 in a normalized accessor.
func (a *Accessor) largest() float64 {
	bits := 8 * a.componentSize
	if a.component == gltf.ComponentByte || a.component == gltf.ComponentShort {
		bits--
	}

	return float64(uint64(1)<<bits - 1)
}
