package kubelet

import (
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// A reference is a pod's need for a Secret or a ConfigMap, or for one of its keys.
type reference struct {
	kind, name, key string
	optional        *bool
}

// mountVolumes waits for what the volumes need. It returns false if the pod is deleted first.
func (w *worker) mountVolumes() bool {
	for {
		mounted := true
		for _, v := range w.pod.Spec.Volumes {
			if lack := w.firstLack(volumeReferences(v)); lack != "" {
				mounted = false
				// volume/util/operationexecutor/operation_{generator,executor}.go
				w.reports <- report{"", corev1.EventTypeWarning, "FailedMount", fmt.Sprintf("MountVolume.SetUp failed for volume %q : %s", v.Name, lack)}
			}
		}
		if mounted || !sleep(w.life, stage) {
			return mounted
		}
	}
}

// awaitEnvironment is like mountVolumes, for the container's variables.
func (c *container) awaitEnvironment() bool {
	for {
		lack := c.w.firstLack(environmentReferences(c.spec))
		if lack == "" {
			return true
		}
		// kubelet/kuberuntime/kuberuntime_container.go
		c.warn("Failed", "Error: "+lack)
		c.wait("CreateContainerConfigError", lack)
		if !c.sleep(stage) {
			return false
		}
	}
}

// firstLack says why a reference cannot be met, if one cannot.
func (w *worker) firstLack(references []reference) string {
	for _, r := range references {
		if r.optional != nil && *r.optional {
			continue
		}
		kind := strings.ToLower(r.kind)
		object, err := w.request("GET", kind+"s").Name(r.name).Do(w.life).Get()
		hasKey := false
		switch o := object.(type) {
		case *corev1.Secret:
			_, hasKey = o.Data[r.key]
		case *corev1.ConfigMap:
			_, hasKey = o.Data[r.key]
		}
		switch {
		case apierrors.IsNotFound(err):
			// kubelet/util/manager/watch_based_manager.go names the resource in the singular, unlike the API server.
			return fmt.Sprintf("%s %q not found", kind, r.name)
		case err != nil:
			return err.Error()
		case r.key != "" && !hasKey:
			return fmt.Sprintf("couldn't find key %s in %s %s/%s", r.key, r.kind, w.pod.Namespace, r.name) // kubelet/kubelet_pods.go
		}
	}
	return ""
}

func volumeReferences(v corev1.Volume) []reference {
	switch {
	case v.Secret != nil:
		return []reference{{"Secret", v.Secret.SecretName, "", v.Secret.Optional}}
	case v.ConfigMap != nil:
		return []reference{{"ConfigMap", v.ConfigMap.Name, "", v.ConfigMap.Optional}}
	}
	return nil
}

func environmentReferences(c corev1.Container) []reference {
	var all []reference
	for _, from := range c.EnvFrom {
		if r := from.SecretRef; r != nil {
			all = append(all, reference{"Secret", r.Name, "", r.Optional})
		}
		if r := from.ConfigMapRef; r != nil {
			all = append(all, reference{"ConfigMap", r.Name, "", r.Optional})
		}
	}
	for _, variable := range c.Env {
		if variable.ValueFrom == nil {
			continue
		}
		if r := variable.ValueFrom.SecretKeyRef; r != nil {
			all = append(all, reference{"Secret", r.Name, r.Key, r.Optional})
		}
		if r := variable.ValueFrom.ConfigMapKeyRef; r != nil {
			all = append(all, reference{"ConfigMap", r.Name, r.Key, r.Optional})
		}
	}
	return all
}
