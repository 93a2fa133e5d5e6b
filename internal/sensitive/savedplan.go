package sensitive

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
	"github.com/zclconf/go-cty/cty"
	ctymsgpack "github.com/zclconf/go-cty/cty/msgpack"
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/event"
)

// A savedPlan is the zip file that terraform plan -out writes. It holds the
// configuration, the prior state, and the changes in protobuf, whose values are
// in MessagePack. No library reads it, and terraform show would start every provider.
type savedPlan struct {
	archive *zip.Reader
	plan    message
}

// The numbers of the protobuf fields that are read, which OpenTofu shares.
const (
	planVariables = 2 // a map, whose entries have these two fields
	entryKey      = 1
	entryValue    = 2

	planChanges       = 3
	resourceChange    = 9
	resourceForcing   = 11 // the paths that force its replacement
	resourceAddress   = 13
	changeValues      = 2 // before and after, or the only one
	changeFormerMarks = 3
	changeMarks       = 4 // on the value after

	pathSteps     = 1
	stepAttribute = 1
	stepKey       = 2

	valueMessagePack = 1
)

// openSavedPlan fails for any other file, and for a plan that OpenTofu has encrypted.
func openSavedPlan(file []byte) (*savedPlan, bool) {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, false
	}
	p := &savedPlan{archive: archive}
	p.plan = p.member("tfplan")
	return p, len(p.plan) > 0
}

func (p *savedPlan) member(name string) []byte {
	file, err := p.archive.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, maxFileSize)) // a part is still of use
	return data
}

// values returns all that the plan knows. The inputs are those of the apply,
// which gives the ephemeral variables again.
func (p *savedPlan) values(root *config.Config, inputs []config.Input) []*event.Values {
	inputs = append(inputs, p.variables()...)
	return slices.Concat(stateValues(p.member("tfstate")), root.Snapshot(p.archive).Values(inputs), p.resources())
}

func (p *savedPlan) variables() (inputs []config.Input) {
	for _, entry := range p.plan.all(planVariables) {
		if value, err := ctymsgpack.Unmarshal(entry.first(entryValue).first(valueMessagePack), cty.DynamicPseudoType); err == nil {
			inputs = append(inputs, config.Input{Variable: string(entry.first(entryKey)), Expr: hcl.StaticExpr(value, hcl.Range{}), From: "the saved plan"})
		}
	}
	return inputs
}

// resources returns each resource's planned values; for one that is destroyed, its last.
func (p *savedPlan) resources() (all []*event.Values) {
	for _, resource := range p.plan.all(planChanges) {
		change := resource.first(resourceChange)
		versions := change.all(changeValues)
		if len(versions) == 0 {
			continue
		}
		values := &event.Values{Address: string(resource.first(resourceAddress)), Leaves: readLeaves(versions[len(versions)-1], change.all(changeMarks))}
		values.ResourceType = address.TypeOf(values.Address)
		all = append(all, values)
	}
	return all
}

// readLeaves reads one version of a resource, given the paths that are marked as sensitive.
func readLeaves(version message, marked []message) []event.Leaf {
	var marks []steps
	for _, path := range marked {
		marks = append(marks, planSteps(path))
	}
	reader := leafReader{decoder: msgpack.NewDecoder(bytes.NewReader(version.first(valueMessagePack)))}
	_ = reader.read(top(marks)) // the leaves before any damage are still of use
	return reader.leaves
}

func planSteps(path message) (s steps) {
	for _, step := range path.all(pathSteps) {
		key := string(step.first(stepAttribute))
		if packed := step.first(stepKey).first(valueMessagePack); packed != nil {
			var index leafReader
			if index.decoder = msgpack.NewDecoder(bytes.NewReader(packed)); index.read(place{}) == nil && len(index.leaves) == 1 {
				key = index.leaves[0].Text
			}
		}
		s = append(s, key)
	}
	return s
}

// A message is an encoded protobuf message, or a string or bytes within one.
type message []byte

// all returns the values of a field that holds messages, strings or bytes.
func (m message) all(field protowire.Number) (values []message) {
	for len(m) > 0 {
		number, wireType, size := protowire.ConsumeField(m)
		if size < 0 {
			break
		}
		if number == field && wireType == protowire.BytesType {
			value, _ := protowire.ConsumeBytes(m[protowire.SizeTag(number):size])
			values = append(values, value)
		}
		m = m[size:]
	}
	return values
}

func (m message) first(field protowire.Number) message {
	if values := m.all(field); len(values) > 0 {
		return values[0]
	}
	return nil
}

// A leafReader reads a value in MessagePack. Decoding it with cty would take the provider's schema.
type leafReader struct {
	decoder *msgpack.Decoder
	leaves  []event.Leaf
}

func (r *leafReader) read(at place) error {
	code, err := r.decoder.PeekCode()
	switch {
	case err != nil:
		return err
	case code == msgpcode.Nil, at.depth > maxDepth:
		return r.decoder.Skip()
	case msgpcode.IsExt(code):
		r.leaves = append(r.leaves, at.unknown())
		return r.decoder.Skip()
	case msgpcode.IsFixedMap(code), code == msgpcode.Map16, code == msgpcode.Map32:
		return r.readMap(at)
	case msgpcode.IsFixedArray(code), code == msgpcode.Array16, code == msgpcode.Array32:
		return r.readList(at)
	}
	scalar, err := r.decoder.DecodeInterfaceLoose()
	if err == nil {
		r.leaves = append(r.leaves, at.leaf(fmt.Sprint(scalar)))
	}
	return err
}

func (r *leafReader) readMap(at place) error {
	n, err := r.decoder.DecodeMapLen()
	for ; n > 0 && err == nil; n-- {
		var key string
		if key, err = r.decoder.DecodeString(); err == nil {
			err = r.read(at.member(key))
		}
	}
	return err
}

func (r *leafReader) readList(at place) error {
	n, err := r.decoder.DecodeArrayLen()
	// An attribute of any type, such as a manifest, is a pair of its type and its value.
	if code, _ := r.decoder.PeekCode(); err == nil && n == 2 && msgpcode.IsBin(code) {
		if err := r.decoder.Skip(); err != nil {
			return err
		}
		at.depth++
		return r.read(at)
	}
	for i := 0; i < n && err == nil; i++ {
		err = r.read(at.item(i))
	}
	return err
}
