package wrap

import (
	"os"

	"github.com/tfgloss/tfgloss/internal/capture"
	"github.com/tfgloss/tfgloss/internal/launch"
)

// StandbyCommand is the hidden command that calls [TakeOver].
const StandbyCommand = "take-over"

// TakeOver stands in for a run that was killed, until its command has ended.
//
// The command's HTTPS_PROXY still names the dead proxy, and one refused upload
// sends the state to errored.tfstate. So this serves the same socket and tunnels
// everything unread, which works because the command's trust bundle also holds
// the user's own roots.
func TakeOver(folder string) {
	if listener := launch.StandbyListener(); listener != nil {
		if session, err := capture.Start(capture.Options{Environ: os.Environ(), Listener: listener, KubeOnly: true}); err == nil {
			defer session.Close()
		}
	}
	launch.RemoveWhenUnused(folder)
}
