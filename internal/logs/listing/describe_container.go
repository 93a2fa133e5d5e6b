package listing

import (
	"slices"
	"strconv"

	"github.com/tfgloss/tfgloss/internal/event"
)

var containerFields = []string{
	"Container ID", "Image", "Command", "Args", "State", "Last State", "Reason", "Message", "Exit Code", "Ready", "Restart Count",
	"Limits", "Requests", "cpu", "memory", "Environment",
}

func (d *description) isContainerField(key, value string) bool {
	if len(d.object.Containers) == 0 && d.section != "Init Containers" && slices.Contains(firstFields, key) && slices.Contains(containerFields, key) {
		d.section = "Containers" // the paste lacks that line
	}
	isName := value == "" && validName(key) != ""
	return (d.section == "Containers" || d.section == "Init Containers") && (isName || slices.Contains(containerFields, key)) && len(d.object.Containers) < maxParts
}

func (d *description) containerField(key, value string, indent int) {
	o := &d.object
	if isName := !slices.Contains(containerFields, key); isName || len(o.Containers) == 0 {
		c := event.Container{Init: d.section == "Init Containers"}
		if n := len(o.Containers); n > 0 && o.Containers[n-1].Init == c.Init {
			c.Index = o.Containers[n-1].Index + 1
		}
		if isName {
			c.Name = validName(key)
		}
		o.Containers, d.state = append(o.Containers, event.ContainerState{Container: c}), ""
	}
	c := &o.Containers[len(o.Containers)-1]
	switch key {
	case "Image":
		c.Image = value
	case "State", "Last State":
		d.state, c.Running = value, c.Running || key == "State" && value == "Running"
		if key == "Last State" && c.Ended != "" {
			d.state = "" // it has ended again since
		}
	case "Limits", "Requests":
		d.state = key
	case "Ready":
		c.Ready = value == "True"
	case "Restart Count":
		c.Restarts, _ = strconv.Atoi(value) // 0 if it is cut off
	case "Command", "Args", "Environment":
		if value == "" {
			d.hidden, d.hiddenAt = key, indent
		}
	}
	switch d.state + " " + key {
	case "Waiting Reason":
		c.Waiting = value
	case "Waiting Message":
		c.Message = value
	case "Terminated Message", " Message":
		d.hidden, d.hiddenAt = key, indent
	case "Terminated Reason":
		c.Ended = value
	case "Terminated Exit Code":
		c.ExitCode, _ = strconv.Atoi(value) // the same
	case "Limits memory":
		c.MemoryLimit = value
	case "Requests memory":
		c.Memory = value
	case "Requests cpu":
		c.CPU = value
	}
}
