package kubelet

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/retry"
)

// stage is how long a passing state lasts: enough to be seen, and out of step with any poll.
const stage = 1300 * time.Millisecond

// A worker takes one pod from its arrival to its removal.
type worker struct {
	api *rest.RESTClient
	pod *corev1.Pod
	// life ends when the pod is deleted.
	life context.Context
	stop context.CancelFunc

	mu         sync.Mutex
	inits      []*container
	containers []*container
	hasSandbox bool
	ended      bool
	events     map[eventKey]*corev1.Event
}

type eventKey struct{ fieldPath, reason, message string }

func newWorker(ctx context.Context, api *rest.RESTClient, pod *corev1.Pod) *worker {
	w := &worker{api: api, pod: pod, events: map[eventKey]*corev1.Event{}}
	w.life, w.stop = context.WithCancel(ctx)
	for _, spec := range pod.Spec.InitContainers {
		w.inits = append(w.inits, newContainer(w, spec, true))
	}
	for _, spec := range pod.Spec.Containers {
		w.containers = append(w.containers, newContainer(w, spec, false))
	}
	return w
}

func (w *worker) serve(ctx context.Context) {
	w.update(w.life, func() {})
	if w.mountVolumes() {
		w.update(w.life, func() { w.hasSandbox = true })
		w.runContainers()
	}
	<-w.life.Done()
	w.remove(ctx)
}

func (w *worker) runContainers() {
	var all sync.WaitGroup
	defer all.Wait()
	for _, c := range slices.Concat(w.inits, w.containers) {
		if !c.blocksOthers() {
			all.Go(func() { c.keepRunning() })
		} else if !c.keepRunning() {
			return
		}
	}
}

// remove ends the containers as SIGTERM does, and finishes the pod's deletion.
func (w *worker) remove(ctx context.Context) {
	for _, c := range slices.Concat(w.inits, w.containers) {
		if c.status.State.Running != nil {
			// kubelet/kuberuntime/kuberuntime_container.go
			w.record(ctx, c.fieldPath(), corev1.EventTypeNormal, "Killing", "Stopping container "+c.spec.Name)
			c.exit(143, "Error")
		}
	}
	w.update(ctx, func() { w.hasSandbox, w.ended = false, true })
	options := &metav1.DeleteOptions{GracePeriodSeconds: new(int64(0)), Preconditions: metav1.NewUIDPreconditions(string(w.pod.UID))}
	w.request("DELETE", "pods").Name(w.pod.Name).Body(options).Do(ctx)
}

func (w *worker) request(method, resource string) *rest.Request {
	return w.api.Verb(method).Namespace(w.pod.Namespace).Resource(resource)
}

// update makes a change, and publishes the pod's status.
func (w *worker) update(ctx context.Context, change func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change()
	// Any other failure means that the pod or the cluster is gone.
	_ = retry.RetryOnConflict(retry.DefaultRetry, func() error {
		var pod corev1.Pod
		if err := w.request("GET", "pods").Name(w.pod.Name).Do(ctx).Into(&pod); err != nil || pod.UID != w.pod.UID {
			return err
		}
		w.describe(&pod.Status)
		return w.request("PUT", "pods").Name(pod.Name).SubResource("status").Body(&pod).Do(ctx).Error()
	})
}

// record makes an event, or counts one that is repeated. It may fail, as in a namespace that is ending.
func (w *worker) record(ctx context.Context, fieldPath, kind, reason, message string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	now, key := metav1.Now(), eventKey{fieldPath, reason, message}
	if e := w.events[key]; e != nil {
		e.Count, e.LastTimestamp = e.Count+1, now
		w.request("PUT", "events").Name(e.Name).Body(e).Do(ctx)
		return
	}
	w.events[key] = &corev1.Event{
		ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprintf("%s.%x", w.pod.Name, now.UnixNano())},
		InvolvedObject: corev1.ObjectReference{
			APIVersion: "v1", Kind: "Pod", Namespace: w.pod.Namespace, Name: w.pod.Name, UID: w.pod.UID, FieldPath: fieldPath,
		},
		Type: kind, Reason: reason, Message: message, Count: 1, FirstTimestamp: now, LastTimestamp: now,
		Source: corev1.EventSource{Component: "kubelet", Host: nodeName}, ReportingController: "kubelet", ReportingInstance: nodeName,
	}
	w.request("POST", "events").Body(w.events[key]).Do(ctx)
}
