package kubestate

import (
	"testing"

	"github.com/tfgloss/tfgloss/internal/event"
)

func TestWhatANodeQuotesOfAContainerIsLeftOut(t *testing.T) {
	const notInPath = ": executable file not found in $PATH"
	for message, want := range map[string]string{
		`exec: "serve"` + notInPath:                                          `exec: "serve"` + notInPath,
		`exec: \"serve\"` + notInPath:                                        `exec: \"serve\"` + notInPath,
		`init: exec: "redis --pass HIDE"` + notInPath + ": unknown":          `init: exec: "redis ..."` + notInPath,
		`exec: \"PIN=HIDE\"` + notInPath:                                     `exec: "PIN ..."` + notInPath,
		`exec: "sh\nHIDE"` + notInPath:                                       `exec: "sh ..."` + notInPath,
		`exec: "/a -p \"HIDE\"": stat /a -p HIDE: no such file or directory`: `exec: "/a ...": no such file or directory`,
		`exec: "a -p HIDE`:                                                   `exec: "a ..."`,
		`init: invalid environment variable "PIN=HIDE\x00": unknown`:         `init: invalid environment variable`,
	} {
		expect(t, message, "Deployment/web | !StartError: "+want, podOf(webPod, waitingFor("RunContainerError", message)))
	}
	for answer, want := range map[string]string{
		`command "ping -pHIDE" timed out`:                     "command timed out",
		`command timed out: "ping -pHIDE" timed out after 1s`: "command timed out",
		`Get "http://10.8.0.4/up?pin=HIDE": EOF`:              `Get "http://10.8.0.4/up": EOF`,
		`OCI runtime exec failed: exec: "ping HIDE": gone`:    `OCI runtime exec failed: exec: "ping ..."`,
	} {
		const failed = "Unhealthy: Readiness probe failed: "
		expect(t, answer, "Deployment/web | "+failed+want, podOf(webPod, event.ContainerState{Running: true}, reporting("!"+failed+answer)))
	}
}
