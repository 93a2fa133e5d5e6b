// Package kubelet stands in for a node's kubelet. It runs no container, and
// reports of each what the tag of its image says; testbed.WorkingCluster lists the tags.
//
// The wording is that of Kubernetes 1.34.3 with containerd 2.1.4. A comment
// beside each text names its source: a file under pkg/ in the former, unless it says otherwise.
package kubelet

import (
	"context"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
)

const (
	nodeName = "node-1"
	// podIP is every pod's. It is on loopback, because the API server calls a webhook's pods.
	podIP = "127.244.0.7"
)

type kubelet struct {
	api     *rest.RESTClient
	workers map[types.UID]*worker
	running sync.WaitGroup
}

// Start registers a node with 8 CPUs and 32 GiB, and serves its pods until stop is called.
func Start(kubeconfig string) (stop func(), err error) {
	api, err := newClient(kubeconfig)
	if err != nil {
		return nil, fmt.Errorf("the kubelet's kubeconfig: %w", err)
	}
	if err := api.Post().Resource("nodes").Body(newNode()).Do(context.Background()).Error(); err != nil {
		return nil, fmt.Errorf("registering the node: %w", err)
	}
	k := &kubelet{api: api, workers: map[types.UID]*worker{}}
	ctx, cancel := context.WithCancel(klog.NewContext(context.Background(), klog.Logger{})) // client-go would log each request that is cut short
	k.running.Go(func() {
		for sleep(ctx, 100*time.Millisecond) {
			k.watch(ctx)
		}
	})
	return func() {
		cancel()
		k.running.Wait()
	}, nil
}

// newClient knows only the core group: client-go's typed clients take minutes to compile.
func newClient(kubeconfig string) (*rest.RESTClient, error) {
	config, err := clientcmd.RESTConfigFromKubeConfig([]byte(kubeconfig))
	if err != nil {
		return nil, err
	}
	scheme := runtime.NewScheme()
	if err := corev1.AddToScheme(scheme); err != nil {
		return nil, err
	}
	config.APIPath, config.GroupVersion = "/api", &corev1.SchemeGroupVersion
	config.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
	config.ContentType, config.QPS = runtime.ContentTypeProtobuf, -1
	return rest.RESTClientFor(config)
}

func newNode() *corev1.Node {
	room := corev1.ResourceList{
		corev1.ResourceCPU: resource.MustParse("8"), corev1.ResourceMemory: resource.MustParse("32Gi"), corev1.ResourcePods: resource.MustParse("1000"),
	}
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: nodeName, Labels: map[string]string{
			corev1.LabelHostname: nodeName, corev1.LabelOSStable: "linux", corev1.LabelArchStable: "amd64",
		}},
		Status: corev1.NodeStatus{Capacity: room, Allocatable: room, Conditions: []corev1.NodeCondition{
			// kubelet/nodestatus/setters.go
			{Type: corev1.NodeReady, Status: corev1.ConditionTrue, Reason: "KubeletReady", Message: "kubelet is posting ready status"},
		}},
	}
}

// watch starts a worker for each new pod, and stops those of the pods that are deleted.
func (k *kubelet) watch(ctx context.Context) {
	changes, err := k.api.Get().Resource("pods").Param("fieldSelector", "spec.nodeName="+nodeName).Param("watch", "true").Watch(ctx)
	if err != nil {
		return
	}
	defer changes.Stop()
	for change := range changes.ResultChan() {
		pod, ok := change.Object.(*corev1.Pod)
		if !ok {
			return
		}
		w := k.workers[pod.UID]
		if w == nil {
			w = newWorker(ctx, k.api, pod)
			k.workers[pod.UID] = w
			k.running.Go(func() { w.serve(ctx) })
		}
		if pod.DeletionTimestamp != nil || change.Type == watch.Deleted {
			w.stop()
		}
	}
}

// sleep reports whether it slept to the end.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
