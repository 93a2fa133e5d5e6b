package finding

import "slices"

// An Edit is one change to the configuration of a finding's resource. All its values are known.
type Edit struct {
	Op EditOp
	// Path is Terraform's, as in settings.tier, metadata.labels["app/name"] or spec[0].container[1].image.
	// It may leave indexes out, and [*] stands for each of several blocks.
	Path string
	// Values are plain text, without quotes or escapes. There is one, unless IsList is set.
	Values []string
	IsList bool
	// Was is the value that the configuration has now, if that is known. It picks one of several repeated blocks.
	Was string
	// IfUnset says that Set must not replace a value. ToProject says that its value is the resource's project.
	IfUnset, ToProject bool
	// InProvider says that Path is in the block of the resource's provider.
	InProvider bool
	// Project is where Enable enables its service.
	Project string
}

// Equal reports whether two edits are the same.
func (e Edit) Equal(other Edit) bool {
	return e.Op == other.Op && e.Path == other.Path && slices.Equal(e.Values, other.Values) && e.IsList == other.IsList &&
		e.Was == other.Was && e.InProvider == other.InProvider && e.Project == other.Project &&
		e.IfUnset == other.IfUnset && e.ToProject == other.ToProject
}

// HasEdits reports whether any step of the fix has edits.
func (f *Finding) HasEdits() bool {
	return slices.ContainsFunc(f.Fix, func(s Step) bool { return len(s.Edits) > 0 })
}

// An EditOp is what an edit does.
type EditOp string

// The operations.
const (
	Set    EditOp = "set"    // gives Path its Values, where its present value is written
	Append EditOp = "append" // adds Values to the list at Path
	Block  EditOp = "block"  // adds an empty block at Path
	Remove EditOp = "remove" // removes the attribute or the block at Path
	Ignore EditOp = "ignore" // adds Path to ignore_changes, or for a manifest to computed_fields
	Import EditOp = "import" // adds an import block, whose id is the value
	Enable EditOp = "enable" // makes the resource depend on a google_project_service for the value
)
