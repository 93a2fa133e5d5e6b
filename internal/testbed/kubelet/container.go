package kubelet

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A container goes through its stages in one goroutine, which changes its status only under the worker's lock.
type container struct {
	w      *worker
	spec   corev1.Container
	isInit bool
	// fate and number are the two parts of a tag such as "exit-3".
	fate   string
	number int
	status corev1.ContainerStatus
}

func newContainer(w *worker, spec corev1.Container, isInit bool) *container {
	_, tag := splitImage(spec.Image)
	fate, digits, _ := strings.Cut(tag, "-")
	number, _ := strconv.Atoi(digits)
	c := &container{w: w, spec: spec, isInit: isInit, fate: fate, number: number}
	c.status = corev1.ContainerStatus{Name: spec.Name, Image: spec.Image, Started: new(false)}
	// kubelet/kubelet_pods.go
	c.status.State.Waiting = &corev1.ContainerStateWaiting{Reason: "ContainerCreating"}
	if len(w.pod.Spec.InitContainers) > 0 {
		c.status.State.Waiting.Reason = "PodInitializing"
	}
	return c
}

// blocksOthers reports whether it is an init container, and not a sidecar.
func (c *container) blocksOthers() bool { return c.isInit && c.spec.RestartPolicy == nil }

func (c *container) restartsAfter(code int32) bool {
	policy := c.w.pod.Spec.RestartPolicy
	switch {
	case c.isInit && !c.blocksOthers():
		return true
	case code == 0:
		return !c.isInit && policy == corev1.RestartPolicyAlways
	}
	return policy != corev1.RestartPolicyNever
}

func (c *container) isOver() bool {
	end := c.status.State.Terminated
	return end != nil && !c.restartsAfter(end.ExitCode)
}

// keepRunning starts the container as often as its policy asks. It reports whether it completed.
func (c *container) keepRunning() bool {
	if !c.pull() || !c.awaitEnvironment() {
		return false
	}
	for restarts := int32(0); ; restarts++ {
		// kubelet/kuberuntime/kuberuntime_container.go
		c.note("Created", "Created container: "+c.spec.Name)
		c.note("Started", "Started container "+c.spec.Name)
		if !c.run(restarts) {
			return false
		}
		if c.isOver() {
			return c.status.State.Terminated.ExitCode == 0
		}
		if !c.sleep(stage) || restarts > 0 && !c.backOff(restarts) { // the first restart is prompt
			return false
		}
		// kubelet/images/image_manager.go
		c.note("Pulled", fmt.Sprintf("Container image %q already present on machine", c.spec.Image))
	}
}

// run takes the program from its start to its end. It returns false if the pod is deleted first.
func (c *container) run(restarts int32) bool {
	code, reason := int32(0), "Completed" // containerd's internal/cri/server/helpers.go
	switch {
	case c.fate == "oom":
		code, reason = 137, "OOMKilled"
	case c.fate == "exit" && c.number != 0:
		code, reason = int32(c.number), "Error"
	case c.fate != "exit" && c.restartsAfter(0):
		return c.serve(restarts)
	}
	if !c.isInit && !c.hasProbe() {
		c.update(func() {
			c.start(restarts)
			c.exit(code, reason)
		})
		return true
	}
	c.update(func() { c.start(restarts) })
	c.failProbe(c.firstProbe(), 0)
	if !c.sleep(stage) {
		return false
	}
	c.update(func() { c.exit(code, reason) })
	return true
}

// backOff follows doBackOff in kubelet/kuberuntime/kuberuntime_manager.go.
func (c *container) backOff(restarts int32) bool {
	pod := fmt.Sprintf("%s_%s(%s)", c.w.pod.Name, c.w.pod.Namespace, c.w.pod.UID) // kubelet/util/format/pod.go
	delay := min(10*time.Second<<min(restarts-1, 5), 5*time.Minute)
	c.warn("BackOff", fmt.Sprintf("Back-off restarting failed container %s in pod %s", c.spec.Name, pod))
	c.wait("CrashLoopBackOff", fmt.Sprintf("back-off %s restarting failed container=%s pod=%s", delay, c.spec.Name, pod))
	return c.sleep(time.Duration(restarts) * stage)
}

func (c *container) start(restarts int32) {
	c.enter(corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: metav1.Now()}})
	c.status.ContainerID = fmt.Sprintf("containerd://%s-%s-%d", c.w.pod.UID, c.spec.Name, restarts)
	c.status.RestartCount, c.status.Started = restarts, new(c.spec.StartupProbe == nil)
	c.status.Ready = !c.blocksOthers() && !c.hasProbe()
}

func (c *container) exit(code int32, reason string) {
	c.enter(corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{
		ExitCode: code, Reason: reason, ContainerID: c.status.ContainerID, StartedAt: c.status.State.Running.StartedAt, FinishedAt: metav1.Now(),
	}})
	c.status.Ready = c.blocksOthers() && code == 0 // kubelet/prober/prober_manager.go
}

func (c *container) wait(reason, message string) {
	c.update(func() {
		c.enter(corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason, Message: message}})
	})
}

func (c *container) enter(state corev1.ContainerState) {
	c.status.LastTerminationState.Terminated = cmp.Or(c.status.State.Terminated, c.status.LastTerminationState.Terminated)
	c.status.State, c.status.Ready, c.status.Started = state, false, new(false)
}

func (c *container) update(change func())       { c.w.update(c.w.life, change) }
func (c *container) sleep(d time.Duration) bool { return sleep(c.w.life, d) }
