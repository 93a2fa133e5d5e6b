package kubelet

import (
	"fmt"
	"strings"
	"time"
)

// pull follows kubelet/images/image_manager.go. It reports whether the image arrived.
func (c *container) pull() bool {
	image, failure := c.spec.Image, c.pullFailure()
	for attempt := time.Duration(1); failure != ""; attempt++ {
		c.note("Pulling", fmt.Sprintf("Pulling image %q", image))
		c.warn("Failed", fmt.Sprintf("Failed to pull image %q: %s", image, failure))
		c.warn("Failed", "Error: ErrImagePull") // kubelet/kuberuntime/kuberuntime_container.go
		c.wait("ErrImagePull", failure)
		if !c.sleep(2 * stage) {
			return false
		}
		backOff := fmt.Sprintf("Back-off pulling image %q", image)
		c.note("BackOff", backOff)
		c.warn("Failed", "Error: ImagePullBackOff")
		c.wait("ImagePullBackOff", backOff+": ErrImagePull: "+failure)
		if !c.sleep(2 * attempt * stage) {
			return false
		}
	}
	took := 100 * time.Millisecond
	if c.fate == "slow" && !c.hasProbe() {
		took = time.Duration(c.number) * time.Second
	}
	c.note("Pulling", fmt.Sprintf("Pulling image %q", image))
	if !c.sleep(took) {
		return false
	}
	c.note("Pulled", fmt.Sprintf("Successfully pulled image %q in %v (%[2]v including waiting). Image size: 31457280 bytes.", image, took))
	return true
}

// pullFailure is containerd's error, if any. The image's name must begin with its registry.
func (c *container) pullFailure() string {
	image := c.spec.Image
	// containerd's internal/cri/server/images/image_pull.go and client/pull.go
	failed := fmt.Sprintf("failed to pull and unpack image %q: failed to resolve reference %[1]q: ", image)
	switch c.fate {
	case "missing":
		// containerd's core/remotes/docker/resolver.go. The remote_image.go of k8s.io/cri-client keeps any code but Unknown.
		return "rpc error: code = NotFound desc = " + failed + image + ": not found"
	case "denied":
		// containerd's core/remotes/docker/{resolver,authorizer}.go and core/remotes/errors/errors.go
		name, _ := splitImage(image)
		registry, repository, _ := strings.Cut(name, "/")
		return failed + fmt.Sprintf("failed to authorize: failed to fetch anonymous token: unexpected status from GET request to "+
			"https://%s/v2/token?scope=repository%%3A%s%%3Apull&service=%[1]s: 403 Forbidden", registry, strings.ReplaceAll(repository, "/", "%2F"))
	}
	return ""
}

func splitImage(image string) (name, tag string) {
	if i := strings.LastIndexAny(image, ":/"); i >= 0 && image[i] == ':' {
		return image[:i], image[i+1:]
	}
	return image, ""
}
