package kubelet

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A report becomes an event. Its reason is one of those in kubelet/events/event.go.
type report struct{ fieldPath, kind, reason, message string }

// sendReports makes an event of each, or counts one that is repeated. That may fail, as in a namespace that is ending.
func (w *worker) sendReports(ctx context.Context) {
	sent := map[report]*corev1.Event{}
	for r := range w.reports {
		now := metav1.Now()
		if e := sent[r]; e != nil {
			e.Count, e.LastTimestamp = e.Count+1, now
			w.request("PUT", "events").Name(e.Name).Body(e).Do(ctx)
			continue
		}
		sent[r] = &corev1.Event{
			ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprintf("%s.%x", w.pod.Name, now.UnixNano())},
			InvolvedObject: corev1.ObjectReference{
				APIVersion: "v1", Kind: "Pod", Namespace: w.pod.Namespace, Name: w.pod.Name, UID: w.pod.UID, FieldPath: r.fieldPath,
			},
			Type: r.kind, Reason: r.reason, Message: r.message, Count: 1, FirstTimestamp: now, LastTimestamp: now,
			Source: corev1.EventSource{Component: "kubelet", Host: nodeName}, ReportingController: "kubelet", ReportingInstance: nodeName,
		}
		w.request("POST", "events").Body(sent[r]).Do(ctx)
	}
}

func (c *container) note(reason, message string) {
	c.w.reports <- report{c.fieldPath(), corev1.EventTypeNormal, reason, message}
}

func (c *container) warn(reason, message string) {
	c.w.reports <- report{c.fieldPath(), corev1.EventTypeWarning, reason, message}
}

// fieldPath follows kubelet/container/ref.go.
func (c *container) fieldPath() string {
	if c.isInit {
		return "spec.initContainers{" + c.spec.Name + "}"
	}
	return "spec.containers{" + c.spec.Name + "}"
}
