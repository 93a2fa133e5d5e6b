package kubestate

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
)

const (
	crashLoop = "CrashLoopBackOff"
	pullError = "ErrImagePull"
	// A container that has restarted is past its trouble once it has been ready, or has merely run, for this long.
	settledWhenReady, settledWhenRunning = 30 * time.Second, 2 * time.Minute
)

var (
	pullReasons = []string{pullError, "ImagePullBackOff", "RegistryUnavailable", "SignatureValidationFailed"}
	// proberWords begins what the kubelet itself says of a probe. Anything else is the output of the probe's command.
	proberWords = pattern(`^\w+ probe (?:failed|errored[^:]*): (?:Get "?http|dial tcp |HTTP probe failed |command timed out|command ".*" timed out|` +
		`timeout: |service unhealthy |(?:rpc error: .*)?OCI runtime exec failed|error: (?:this server|health rpc|failed to connect))`)
)

func neverRan(ended string) bool { return ended == "StartError" || ended == "ContainerCannotRun" }

// containerObstacles gives one reason for all the states through which a kubelet cycles for one fault.
func (n *node) containerObstacles(c event.ContainerState) (found []event.Obstacle) {
	about := func(reason string, starts ...string) event.Report {
		return n.lastMatch(func(r event.Report) bool {
			return r.Reason == reason && (r.Container == "" || c.Name == "" || r.Container == c.Name) &&
				slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(r.Message, start) })
		})
	}
	killer := n.killingProbe(c, about)
	switch {
	case slices.Contains(pullReasons, c.Waiting):
		start := "Failed to pull image "
		if c.Image != "" {
			start += `"` + c.Image + `"`
		}
		// The kubelet's own limit on pulls only delays one.
		if message := cmp.Or(about("Failed", start).Message, c.Message); !strings.Contains(message, "pull QPS exceeded") {
			found = n.shown(pullError, message, true)
		}
	case c.Waiting == "RunContainerError" || neverRan(c.Ended) && !c.Running && (c.Waiting == "" || c.Waiting == crashLoop):
		found = n.shown("StartError", cmp.Or(strings.TrimPrefix(about("Failed", "Error: failed to ").Message, "Error: "), c.Message), true)
	case c.Waiting == "PostStartHookError" || c.Waiting == crashLoop && about("FailedPostStartHook", "").Reason != "":
		found = n.shown("PostStartHookError", "", true) // its message can hold the hook's command and output
	case c.Waiting != crashLoop && (strings.Contains(c.Waiting, "Err") || c.Waiting == "InvalidImageName"):
		found = n.shown(c.Waiting, cmp.Or(c.Message, strings.TrimPrefix(about("Failed", "Error: ").Message, "Error: ")), true)
	case n.hasSettled(c):
	case c.Ended == "OOMKilled":
		found = n.shown(c.Ended, exit(c), true)
	case killer.Reason != "":
		found = n.probeObstacle(killer)
		found[0].Reason = "Killing"
	case !n.keepsEnding(c):
	case c.Waiting == crashLoop || c.Restarts > 0:
		found = n.shown(crashLoop, exit(c), true)
	default:
		found = n.shown("Error", exit(c), true)
	}
	if len(found) == 0 && c.Running && !c.Ready && !n.Ready {
		if r := cmp.Or(about("Unhealthy", "Readiness probe"), about("Unhealthy", "Startup probe"), about("Unhealthy", "Liveness probe")); r.Reason != "" {
			found = n.probeObstacle(r)
		}
	}
	for i := range found {
		found[i].Container = c.Container
	}
	return found
}

// exit stands in for the kubelet's message about a back-off, which changes with each restart.
func exit(c event.ContainerState) string {
	if c.ExitCode == 0 && c.Ended != "Completed" {
		return ""
	}
	return "exit code " + strconv.Itoa(c.ExitCode)
}

// hasSettled reports whether a container's earlier ends no longer matter.
func (n *node) hasSettled(c event.ContainerState) bool {
	isTimed := c.Running && !c.Since.IsZero() && !n.Time.IsZero()
	if c.Ready || n.Ready {
		return !isTimed || c.Restarts < 2 || n.Time.Sub(c.Since) > settledWhenReady
	}
	return isTimed && n.Time.Sub(c.Since) > settledWhenRunning
}

// keepsEnding reports whether a container has ended twice, or once and for all. A single restart may be the last.
func (n *node) keepsEnding(c event.ContainerState) bool {
	switch {
	case c.Waiting == crashLoop:
		return true
	case c.Ended == "" || c.Ended == "ContainerStatusUnknown" || c.Ended == "Unknown":
		return false
	case c.Ended == "Completed" && (c.Init || n.hasEnded() || n.Owner.Kind == "Job"):
		return false
	case c.Running:
		return c.Restarts >= 2
	}
	return c.Restarts >= 1 || n.hasEnded() || len(n.Containers) == 0
}

// killingProbe returns the last failure of the probe for which the kubelet restarts a container, or the zero value.
func (n *node) killingProbe(c event.ContainerState, about func(string, ...string) event.Report) event.Report {
	for _, probe := range []string{"Liveness probe", "Startup probe"} {
		failure := about("Unhealthy", probe)
		killing := n.lastMatch(func(r event.Report) bool {
			return r.Reason == "Killing" && strings.Contains(r.Message, c.Name+" failed "+strings.ToLower(probe))
		})
		if killing.Reason != "" {
			killing.Message = probe + " failed"
			return cmp.Or(failure, killing)
		}
		if failure.Reason != "" && (c.ExitCode == 137 || c.ExitCode == 143) { // SIGKILL or SIGTERM
			return failure
		}
	}
	return event.Report{}
}

func (n *node) probeObstacle(r event.Report) []event.Obstacle {
	if !proberWords().MatchString(r.Message) {
		r.Message, _, _ = strings.Cut(r.Message, ":")
	}
	return n.reported(r, false)
}

var (
	reportedContainer = pattern(`^(?:Back-off restarting failed container (\S+) in pod|Container (\S+) failed )`)
	reportedImage     = pattern(`image "([^"]+)"`)
)

// guessContainers makes up for a pod's containers from the STATUS column of `kubectl get`, and from its reports.
func (n *node) guessContainers() []event.ContainerState {
	var c event.ContainerState
	for _, r := range n.Reports {
		if m := reportedContainer().FindStringSubmatch(r.Message); m != nil {
			r.Container = m[1] + m[2]
		}
		var image string
		if m := reportedImage().FindStringSubmatch(r.Message); m != nil {
			image = m[1]
		}
		state := event.ContainerState{Container: event.Container{Name: cmp.Or(r.Container, c.Name)}}
		switch {
		case r.Reason == "BackOff" && image == "":
			state.Waiting = crashLoop
		case (r.Reason == "Failed" || r.Reason == "BackOff") && image != "":
			state.Waiting, state.Image, state.Message = pullError, image, r.Message
		case r.Reason == "InspectFailed":
			state.Waiting, state.Message = "InvalidImageName", r.Message
		case r.Reason == "ErrImageNeverPull":
			state.Waiting, state.Message = r.Reason, r.Message
		case r.Reason == "Failed" && strings.HasPrefix(r.Message, "Error: failed to "):
			state.Waiting = "RunContainerError"
		case r.Reason == "Failed" && strings.Contains(strings.TrimPrefix(r.Message, "Error: "), " "): // not a bare "Error: ErrImagePull"
			state.Waiting = "CreateContainerConfigError"
		case (r.Reason == "Unhealthy" || r.Reason == "Killing" && r.Container != "") && c.Waiting != crashLoop:
			state.Running = true
		case r.Reason == "Pulled" && image == c.Image, r.Reason == "Started" && c.Waiting == "CreateContainerConfigError":
		default:
			continue
		}
		if state.Waiting != crashLoop || c.Waiting != "RunContainerError" {
			c = state
		}
	}
	phase, isInit := strings.CutPrefix(n.Phase, "Init:")
	switch c.Init = isInit; {
	case phase == "" || phase == "Pending" || phase == "Failed" || phase == crashLoop && c.Waiting == "RunContainerError":
	case phase == "Running":
		c.Running, c.Ready = true, n.Ready
	case phase == "Error" || phase == "OOMKilled" || neverRan(phase):
		c.Ended, c.Waiting, c.Running = phase, "", false
	default:
		c.Waiting, c.Running = phase, false
	}
	if n.Ready {
		return nil
	}
	return []event.ContainerState{c}
}
