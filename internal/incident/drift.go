package incident

import "github.com/tfgloss/tfgloss/internal/event"

// History is what a run shows of a resource beside its planned change.
type History struct {
	// Stored says how its attributes stand on the server.
	Stored []*event.Stored
	// Earlier is the change that was applied to the same object before this one was planned, if any.
	Earlier *event.Change
	// Doubt is why Earlier may not be that.
	Doubt Doubt
	// Outside is what Terraform found done to it outside Terraform.
	Outside *event.Change
	// Unedited says that the user has changed nothing.
	Unedited bool
}

// A Doubt is a reason why two plans do not prove that a change returns.
type Doubt string

// The doubts.
const (
	OfOrder     Doubt = "order"     // the later plan may have been made before the apply
	OfWorkspace Doubt = "workspace" // the two may be of namesakes in different workspaces
	OfOneApply  Doubt = "once"      // the value came back only once, so someone may have set it since
)
