package bundle

import (
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
)

// A waitStatus stands for the polls of an awaited object, and for its pods and events. None of those is kept.
type waitStatus struct {
	Object    ref        `json:"object"`
	Host      string     `json:"host,omitempty"`
	Path      string     `json:"path,omitempty"`
	Operation string     `json:"operation,omitempty"`
	Address   string     `json:"address,omitempty"`
	Release   string     `json:"release,omitempty"`
	Hook      string     `json:"hook,omitempty"`
	Began     time.Time  `json:"began,omitzero"`
	Ready     bool       `json:"ready,omitempty"`
	Progress  string     `json:"progress,omitempty"`
	Obstacles []obstacle `json:"obstacles,omitempty"`
}

type ref struct {
	Kind      string `json:"kind,omitempty"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name,omitempty"`
}

type obstacle struct {
	Source    string    `json:"source,omitempty"`
	Line      int       `json:"line,omitempty"`
	EndLine   int       `json:"end_line,omitempty"`
	Object    ref       `json:"object,omitzero"`
	Reason    string    `json:"reason,omitempty"`
	Message   string    `json:"message,omitempty"`
	Code      string    `json:"code,omitempty"`
	Container container `json:"container,omitzero"`
	IsFailure bool      `json:"is_failure,omitempty"`
}

type container struct {
	Name        string `json:"name,omitempty"`
	Image       string `json:"image,omitempty"`
	Init        bool   `json:"init,omitempty"`
	Index       int    `json:"index,omitempty"`
	CPU         string `json:"cpu,omitempty"`
	Memory      string `json:"memory,omitempty"`
	MemoryLimit string `json:"memory_limit,omitempty"`
	GPU         string `json:"gpu,omitempty"`
	PodCPU      string `json:"pod_cpu,omitempty"`
	PodMemory   string `json:"pod_memory,omitempty"`
	PodGPU      string `json:"pod_gpu,omitempty"`
	Ended       string `json:"ended,omitempty"`
	ExitCode    int    `json:"exit_code,omitempty"`
	Restarts    int    `json:"restarts,omitempty"`
}

func (r recorder) status(e *event.Status) *waitStatus {
	s := &waitStatus{
		Object: ref(e.Object), Host: e.Host, Path: e.Path, Operation: e.Operation, Address: e.Address,
		Release: e.Release, Hook: e.Hook, Began: e.Began, Ready: e.Ready, Progress: e.Progress,
	}
	for _, o := range e.Obstacles {
		s.Obstacles = append(s.Obstacles, obstacle{
			Source: o.Source, Line: o.Line, EndLine: o.EndLine,
			Object: ref(o.Object), Reason: o.Reason, Message: o.Message, Code: o.Code, Container: container(o.Container), IsFailure: o.IsFailure,
		})
	}
	s.rewrite(r.Text)
	return s
}

func (s *waitStatus) event(origin event.Origin) *event.Status {
	e := &event.Status{
		Origin: origin, Object: event.Ref(s.Object), Host: s.Host, Path: s.Path, Operation: s.Operation, Address: s.Address,
		Release: s.Release, Hook: s.Hook, Began: s.Began, Ready: s.Ready, Progress: s.Progress,
	}
	for _, o := range s.Obstacles {
		e.Obstacles = append(e.Obstacles, event.Obstacle{
			Origin: event.Origin{Source: o.Source, Line: o.Line, EndLine: o.EndLine},
			Object: event.Ref(o.Object), Reason: o.Reason, Message: o.Message, Code: o.Code, Container: event.Container(o.Container), IsFailure: o.IsFailure,
		})
	}
	return e
}

func (s *waitStatus) rewrite(f func(string) string) {
	texts := []*string{&s.Object.Kind, &s.Object.Namespace, &s.Object.Name, &s.Host, &s.Path, &s.Operation, &s.Address, &s.Release, &s.Hook, &s.Progress}
	for i := range s.Obstacles {
		o, c := &s.Obstacles[i], &s.Obstacles[i].Container
		texts = append(texts, &o.Source, &o.Object.Kind, &o.Object.Namespace, &o.Object.Name, &o.Reason, &o.Message, &o.Code,
			&c.Name, &c.Image, &c.CPU, &c.Memory, &c.MemoryLimit, &c.PodCPU, &c.PodMemory, &c.Ended)
	}
	for _, text := range texts {
		*text = f(*text)
	}
}
