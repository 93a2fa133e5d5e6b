package finding

// A Patch is the fixes of a report that are edits. It quotes the user's files, so no other output holds its Text.
type Patch struct {
	// Text is a comment and a unified diff. It is empty when there is nothing to offer.
	Text string
	// Remarks name what it changes besides the resources of its findings.
	Remarks []string
	// LeftOut says, for each fix that could have been an edit, why it is none.
	LeftOut []string
	// LeavesWorkDir says that a path begins with "../", which git does not follow unasked.
	LeavesWorkDir bool
}

// PatchOpening is how a patch's Text begins.
const PatchOpening = "# A patch from tfgloss."

// Command returns what applies the patch, without the name of its file.
func (p Patch) Command() string {
	if p.LeavesWorkDir {
		return "git apply --unsafe-paths"
	}
	return "git apply"
}
