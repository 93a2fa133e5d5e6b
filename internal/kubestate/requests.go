package kubestate

import (
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/tfgloss/tfgloss/internal/event"
)

// greediest returns the container that asks for most of what a scheduler's message says is lacking, with its pod's requests.
func (n *node) greediest(message string) (c event.Container) {
	forCPU, cpu := n.requests(func(c event.Container) string { return c.CPU })
	forMemory, memory := n.requests(func(c event.Container) string { return c.Memory })
	forGPU, gpu := n.requests(func(c event.Container) string { return c.GPU })
	switch {
	case strings.Contains(message, "/gpu"):
		c = forGPU
	case strings.Contains(message, "Insufficient cpu"):
		c = forCPU
	case strings.Contains(message, "Insufficient memory"):
		c = forMemory
	}
	c.PodCPU, c.PodMemory, c.PodGPU = cpu, memory, gpu
	return c
}

// requests returns the container with the largest request of one sort, and what the pod needs:
// the sum of its containers', or an init container's if that is more.
func (n *node) requests(of func(event.Container) string) (greediest event.Container, total string) {
	var largest, sum resource.Quantity
	for _, c := range n.Containers {
		const maxLength = 24
		if text := of(c.Container); len(text) > maxLength || strings.ContainsAny(text, "eE") { // a large exponent takes long to work out
			return event.Container{}, ""
		}
		amount, _ := resource.ParseQuantity(of(c.Container)) // zero if there is none
		if !c.Init {
			sum.Add(amount)
		}
		if amount.Cmp(largest) > 0 {
			greediest, largest = c.Container, amount
		}
	}
	if sum.Cmp(largest) > 0 {
		return greediest, sum.String()
	}
	return greediest, of(greediest)
}
