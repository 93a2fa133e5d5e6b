package kubelet

import (
	"cmp"
	"fmt"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// A probe is one of a container's, with the name that events give it. Its spec is nil if there is none.
type probe struct {
	name string
	spec *corev1.Probe
}

// hasProbe reports whether a probe stands between running and being ready.
func (c *container) hasProbe() bool { return c.firstProbe().spec != nil }

func (c *container) firstProbe() probe {
	if c.spec.StartupProbe != nil {
		return probe{"Startup", c.spec.StartupProbe}
	}
	return probe{"Readiness", c.spec.ReadinessProbe}
}

// serve runs a program that does not end by itself. It returns true if a probe has it killed.
func (c *container) serve(restarts int32) bool {
	c.update(func() { c.start(restarts) })
	readiness := probe{"Readiness", c.spec.ReadinessProbe}
	switch {
	case c.fate == "unhealthy" && c.spec.StartupProbe != nil:
		return c.failUntilKilled("startup", c.firstProbe())
	case c.fate == "unhealthy" && c.spec.LivenessProbe != nil:
		return c.failUntilKilled("liveness", readiness, probe{"Liveness", c.spec.LivenessProbe})
	case (c.fate == "unready" || c.fate == "unhealthy") && readiness.spec != nil:
		c.update(func() { c.status.Started = new(true) })
		for pause := stage; c.sleep(pause); pause = min(2*pause, 10*time.Second) {
			c.failProbe(readiness, cmp.Or(c.number, http.StatusServiceUnavailable))
		}
		return false
	case c.fate == "slow" && c.hasProbe():
		for opens := time.Now().Add(time.Duration(c.number) * time.Second); time.Now().Before(opens) && c.sleep(stage); {
			c.failProbe(c.firstProbe(), 0)
		}
	}
	c.update(func() { c.status.Started, c.status.Ready = new(true), true })
	<-c.w.life.Done()
	return false
}

func (c *container) failUntilKilled(killer string, probes ...probe) bool {
	for range 3 {
		if !c.sleep(stage) {
			return false
		}
		for _, p := range probes {
			c.failProbe(p, http.StatusInternalServerError)
		}
	}
	// kubelet/kuberuntime/kuberuntime_manager.go
	c.note("Killing", fmt.Sprintf("Container %s failed %s probe, will be restarted", c.spec.Name, killer))
	c.update(func() { c.exit(137, "Error") }) // it ignores SIGTERM, so its code is that of a kill for memory
	return true
}

// failProbe records a failure: an HTTP status, or with 0 a port that is closed.
func (c *container) failProbe(p probe, status int) {
	if p.spec == nil {
		return
	}
	refused := func(port intstr.IntOrString) (address, message string) {
		address = podIP + ":" + c.portNumber(port)
		return address, "dial tcp " + address + ": connect: connection refused" // Go's net package
	}
	var output string // a command's own
	switch get := p.spec.HTTPGet; {
	case get != nil && status != 0:
		output = fmt.Sprintf("HTTP probe failed with statuscode: %d", status) // probe/http/http.go
	case get != nil:
		address, message := refused(get.Port)
		output = fmt.Sprintf("Get %q: %s", "http://"+address+cmp.Or(get.Path, "/"), message) // Go's net/url package
	case p.spec.TCPSocket != nil:
		_, output = refused(p.spec.TCPSocket.Port)
	}
	c.warn("Unhealthy", fmt.Sprintf("%s probe failed: %s", p.name, output)) // kubelet/prober/prober.go
}

func (c *container) portNumber(port intstr.IntOrString) string {
	for _, p := range c.spec.Ports {
		if p.Name == port.String() {
			return fmt.Sprint(p.ContainerPort)
		}
	}
	return port.String()
}
