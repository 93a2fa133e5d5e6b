package kubelet

import (
	"context"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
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
	// reports are sent in the background, so that they hold up no container.
	reports chan report

	mu         sync.Mutex
	inits      []*container
	containers []*container
	hasSandbox bool
	ended      bool
	latest     *corev1.Pod // as the server last gave it
}

func newWorker(ctx context.Context, api *rest.RESTClient, pod *corev1.Pod) *worker {
	w := &worker{api: api, pod: pod, latest: pod.DeepCopy(), reports: make(chan report, 100)}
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
	var sender sync.WaitGroup
	defer sender.Wait()
	defer close(w.reports)
	sender.Go(func() { w.sendReports(ctx) })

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
			c.note("Killing", "Stopping container "+c.spec.Name)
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
	for w.latest.UID == w.pod.UID {
		w.describe(&w.latest.Status)
		var stored corev1.Pod
		err := w.request("PUT", "pods").Name(w.pod.Name).SubResource("status").Body(w.latest).Do(ctx).Into(&stored)
		if err == nil {
			w.latest = &stored
			return
		}
		// Any other failure means that the pod or the cluster is gone.
		if !apierrors.IsConflict(err) || w.request("GET", "pods").Name(w.pod.Name).Do(ctx).Into(&stored) != nil {
			return
		}
		w.latest = &stored
	}
}
